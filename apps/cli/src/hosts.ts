import { didYouMean, ToolError } from "@deskmcp/core";

/** How one MCP host wants its project config. */
export interface Host {
  id: string;
  title: string;
  file: string;
  serversKey: "mcpServers" | "servers";
  /** A reference to an environment variable, in this host's syntax. */
  reference(variable: string, isOptional: boolean): string;
  /** What a path inside the project starts with. */
  projectPrefix: string;
}

const editorStyle = {
  reference: (variable: string): string => `\${env:${variable}}`,
  projectPrefix: "${workspaceFolder}/",
};

export const CLAUDE_CODE: Host = {
  id: "claude-code",
  title: "Claude Code",
  file: ".mcp.json",
  serversKey: "mcpServers",
  reference: (variable, isOptional) => `\${${variable}${isOptional ? ":-" : ""}}`,
  projectPrefix: "",
};

export const HOSTS: Host[] = [
  CLAUDE_CODE,
  { id: "cursor", title: "Cursor", file: ".cursor/mcp.json", serversKey: "mcpServers", ...editorStyle },
  { id: "vscode", title: "VS Code", file: ".vscode/mcp.json", serversKey: "servers", ...editorStyle },
];

export const HOST_IDS = HOSTS.map(({ id }) => id);

export function findHost(typed: string): Host {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  const wanted = letters(typed);
  const host = HOSTS.find(({ id }) => letters(id) === wanted || id.split("-")[0] === wanted);
  if (host) return host;
  throw new ToolError(`${typed} is not a known host.${didYouMean(typed, HOST_IDS)}`, `Use ${HOST_IDS.join(", ")}.`);
}
