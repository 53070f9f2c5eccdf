import { address, defineSettings, token } from "@deskmcp/core";

export const settings = defineSettings({
  url: {
    variable: "EXAMPLE_URL",
    flag: "url",
    description: "The deployment service's address.",
    example: "https://deploy.example.com",
    schema: address,
  },
  token: {
    variable: "EXAMPLE_TOKEN",
    flag: "token",
    description: "An API token for the deployment service.",
    secret: true,
    callerHeader: "X-Example-Token",
    schema: token,
  },
});
