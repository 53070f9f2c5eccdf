import { definePrompt } from "@deskmcp/core";
import * as z from "zod";
import { completeApp } from "./resources.ts";

export const diagnose = definePrompt({
  name: "diagnose",
  description: "Find out why an app's deployment failed.",
  input: { app: z.string().describe("The app's name") },
  complete: { app: completeApp },
  render: ({ app }) => `Call get_status for ${app}, read any failed deployment with get_logs, and tell me the cause.`,
});
