import type { JiraStandIn } from "./index.ts";

const PEOPLE = ["ada", "ben", "cleo"];
const TYPES = ["Bug", "Story", "Task"];
const STATUSES = ["To Do", "In Progress", "In Review", "Done"];
const PRIORITIES = ["Medium", "High", "Low", "Medium", "Highest"];
const AREAS = ["Basket", "Search", "Checkout", "Invoice", "Wish list", "Order history", "Gift card"];
const FAULTS = [
  "page shows the wrong currency after login",
  "total is not refreshed when an item is removed",
  "form loses its input on a slow connection",
  "export times out for large accounts",
  "emails go out without the delivery address",
];
const REMARKS = [
  "It also happens when the customer presses the pay button twice.",
  "The retry creates a second discount row before the first is committed.",
  "I added a test that retries a checkout and counts the discounts.",
];

function pick(choices: string[], index: number): string {
  return choices[index % choices.length] ?? "";
}

/** Fills the shop to `scale` times a usual size: 25 issues, 6 comments on SHOP-42, and 1,000 lines in its log. */
export function growShop(jira: JiraStandIn, scale: number): void {
  const sprint = jira.site.sprints.filter(({ state }) => state === "active").map(({ id }) => id);
  const shopIssues = [...jira.site.issues.values()].filter(({ project }) => project.key === "SHOP");
  for (let index = shopIssues.length; index < 25 * scale; index++) {
    jira.addIssue({
      key: "SHOP",
      summary: `${pick(AREAS, index)} ${pick(FAULTS, index)}`,
      description: `Reported by several customers this week: the ${pick(FAULTS, index)}.`,
      type: pick(TYPES, index),
      status: pick(STATUSES, index),
      priority: pick(PRIORITIES, index),
      assignee: pick(PEOPLE, Math.floor(index / 2)),
      created: "2026-12-15T10:00:00Z",
      fields: { Sprint: sprint, "Story Points": 1 + (index % 5) },
    });
  }
  const bug = jira.issue("SHOP-42");
  for (let index = bug.comments.length; index < 6 * scale; index++) {
    const created = new Date(Date.parse("2026-12-31T08:00:00Z") + index * 60_000).toISOString();
    jira.addComment(bug.key, { author: pick(PEOPLE, index), body: pick(REMARKS, index), created });
  }
  for (const log of bug.attachments) log.bytes = Buffer.concat(Array.from({ length: 200 * scale }, () => log.bytes));
}
