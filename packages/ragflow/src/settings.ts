import { address, defineSettings, token } from "@deskmcp/core";
import * as z from "zod";

/** People paste the API's base address, or that of the page they have open. */
const PASTED_ENDING = /(?<!\/)\/(api\/v1|api$|v1$|(datasets?|knowledge|user-setting|login)(?=\/|$)).*/;

export const settings = defineSettings({
  address: {
    variable: "RAGFLOW_ADDRESS",
    flag: "address",
    description: "RAGFlow's address.",
    example: "ragflow.example.com",
    schema: address.transform((url) => url.replace(PASTED_ENDING, "")),
  },
  apiKey: {
    variable: "RAGFLOW_API_KEY",
    flag: "api-key",
    description: "An API key, made in RAGFlow under the avatar menu, API.",
    secret: true,
    callerHeader: "X-Ragflow-Api-Key",
    schema: token,
  },
  dataset: {
    variable: "RAGFLOW_DATASET",
    flag: "dataset",
    description: "The dataset to upload to when a call names none, by name or id.",
    example: "engineering",
    schema: z.string().optional(),
  },
  project: {
    variable: "RAGFLOW_PROJECT",
    flag: "project",
    description: "The name that marks this project's uploads, in place of its git remote.",
    example: "github.com/example/shop",
    schema: z.string().max(200, "must be at most 200 characters").optional(),
  },
});
