import { basename } from "node:path";
import { byteSize, defineTool, inline, ToolError } from "@deskmcp/core";
import * as z from "zod";
import { optional, writeOnce } from "../api/failures.ts";
import { issuePath, readIssue, toKey } from "../api/issues.ts";
import { Attachment } from "../api/replies.ts";
import type { Jira, JiraContext } from "../jira.ts";
import { issueKey } from "./arguments.ts";

/** Asked first, because Jira may answer too large a file by just closing the connection. */
async function uploadLimit({ http, flavour }: Jira): Promise<number | undefined> {
  const meta = z.object({ uploadLimit: z.number() });
  return (await optional(http.json(meta, { path: `${flavour.api}/attachment/meta` })))?.uploadLimit;
}

export const addAttachment = defineTool({
  name: "add_attachment",
  effect: "write",
  readsFiles: true,
  description: "Attach a local file to an issue. Use for logs, screenshots and reports.",
  input: { issue_key: issueKey, file_path: z.string() },
  async run({ issue_key, file_path }, { jira, files }: JiraContext) {
    const key = toKey(jira, issue_key);
    const { isDirectory, size, open } = await files.resolve(file_path);
    const filename = basename(files.absolute(file_path));
    if (isDirectory || size === 0)
      throw new ToolError(`${inline(filename)} is ${isDirectory ? "a folder" : "empty"}.`, "Give a file with content.");
    const [issue, limit] = await Promise.all([readIssue(jira, key, ["attachment"]), uploadLimit(jira)]);
    if (limit && size > limit) {
      throw new ToolError(
        `${inline(filename)} has ${byteSize(size)}, and this Jira takes ${byteSize(limit)}.`,
        "Compress or shorten it.",
      );
    }

    const upload = jira.http.json(z.tuple([Attachment], Attachment), {
      method: "POST",
      path: `${issuePath(jira, issue.key)}/attachments`,
      headers: { "X-Atlassian-Token": "no-check" },
      files: [{ field: "file", filename, size, open }],
    });
    const known = new Set(issue.fields.attachment?.map(({ id }) => id));
    const stored = await writeOnce(
      upload.then(([first]) => first),
      async () =>
        (await readIssue(jira, issue.key, ["attachment"])).fields.attachment?.find(
          (each) => !known.has(each.id) && each.filename === filename && each.size === size,
        ),
    );
    return `Attached ${inline(stored.filename)} (${byteSize(stored.size ?? size)}, id ${inline(stored.id)}) to ${issue.key}.`;
  },
});
