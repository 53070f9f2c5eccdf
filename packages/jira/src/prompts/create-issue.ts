import { completing, definePrompt, quote } from "@deskmcp/core";
import * as z from "zod";
import { completeProject } from "../completion.ts";

const USUAL_PRIORITIES = [
  "Highest",
  "High",
  "Medium",
  "Low",
  "Lowest",
  "Blocker",
  "Critical",
  "Major",
  "Minor",
  "Trivial",
];
const OPENING_QUOTE = /^["'“‘„«]/;
const CLOSING_QUOTE = /["'”’“»]$/;

const STEPS = `Call create_issue. Choose the type that fits the summary: Bug for a defect. If no project is given, leave it out: the tool uses the only one or lists the choices, and then you ask me. If the tool asks for a field that you cannot infer, ask me. End with the issue's key and link.`;

function isPriority(word: string): boolean {
  return (
    /^(p\d|urgent|normal)$/i.test(word) || USUAL_PRIORITIES.some((name) => name.toLowerCase() === word.toLowerCase())
  );
}

/** Some hosts split the typed line at spaces, ignore its quotes, and drop the words that are left over. */
function wasSplit(summary: string, priority: string | undefined, project: string | undefined): boolean {
  if (/\s/.test(summary)) return false;
  const isQuoteOpen = OPENING_QUOTE.test(summary) && (summary.length === 1 || !CLOSING_QUOTE.test(summary));
  // "Fix high latency" has a priority in second place, but no project key in third.
  return (
    isQuoteOpen ||
    (priority !== undefined && !isPriority(priority)) ||
    (project !== undefined && project !== project.toUpperCase())
  );
}

export const createIssuePrompt = definePrompt({
  name: "create_issue",
  description: "File an issue from a one-line summary.",
  input: {
    summary: z.string().trim().describe("What the issue is about"),
    priority: z.string().trim().optional().describe("Such as high"),
    project: z.string().trim().optional().describe("The project's key"),
  },
  needsTools: ["create_issue"],
  complete: { project: completeProject, priority: (typed) => completing(typed, USUAL_PRIORITIES.slice(0, 5)) },
  render({ summary, priority, project }) {
    if (wasSplit(summary, priority, project)) {
      const start = [summary, priority, project].filter(Boolean).join(" ");
      return `Create a Jira issue. My command was split at its spaces, and only its start arrived here: ${start}
So take the arguments from the command line as I typed it. The summary is the whole quoted text, or the whole phrase if there are no quotes. After it may come a priority, then a project key. No word of the summary is a priority or a project. If you cannot see that line, ask me for it.
${STEPS}`;
    }
    const unquoted = OPENING_QUOTE.test(summary) && CLOSING_QUOTE.test(summary) ? summary.slice(1, -1) : summary;
    const given = Object.entries({ summary: unquoted, priority, project }).flatMap(([name, value]) =>
      value ? `${name} ${quote(value)}` : [],
    );
    return `Create a Jira issue with ${given.join(", ")}.\n${STEPS}`;
  },
});
