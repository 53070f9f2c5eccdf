import type { Seeder } from "./seed.ts";

const CHECKOUT_LOG = `2026-12-28T09:14:02Z INFO  checkout started
2026-12-28T09:14:02Z INFO  discount applied
2026-12-28T09:14:32Z WARN  payment gateway timed out, retrying checkout
2026-12-28T09:14:33Z INFO  discount applied
2026-12-28T09:14:34Z INFO  payment accepted
`;

/** A small online shop with a discount bug, a running sprint and a service desk. */
export function seedShop(jira: Seeder): void {
  jira.addAccount({ login: "ada", displayName: "Ada Example", password: "stand-in-password-of-ada" });
  jira.addAccount({ login: "ben", displayName: "Ben Sample" });
  jira.addAccount({ login: "cleo", displayName: "Cleo Specimen", hidesEmail: true });
  jira.addProject({
    key: "SHOP",
    name: "Online shop",
    components: ["Checkout", "Catalogue", "Payments"],
    versions: ["2.3", "2.4"],
  });
  jira.addProject({ key: "HELP", name: "Customer help", type: "service_desk" });

  const sprint = jira.addSprint("SHOP", {
    name: "Shop sprint 12",
    goal: "Make checkout safe to retry",
    start: new Date("2026-12-21T09:00:00Z"),
    end: new Date("2027-01-08T17:00:00Z"),
  });
  jira.addSprint("SHOP", { name: "Shop sprint 13", state: "future" });
  const planned = (points: number): Record<string, unknown> => ({ Sprint: [sprint.id], "Story Points": points });
  const created = "2026-12-14T10:00:00Z";

  jira.addIssue({ key: "SHOP-30", type: "Epic", summary: "Reliable checkout", status: "In Progress", created });
  jira.addIssue({
    key: "SHOP-38",
    type: "Story",
    summary: "Retry checkout when the payment gateway times out",
    status: "Done",
    assignee: "ben",
    parent: "SHOP-30",
    created,
    fields: planned(5),
  });
  jira.addIssue({
    key: "SHOP-40",
    type: "Story",
    summary: "Show the delivery date in the basket",
    status: "In Review",
    assignee: "cleo",
    created,
    fields: planned(3),
  });
  jira.addIssue({ key: "SHOP-41", summary: "Launch the January sale", assignee: "ben", created, fields: planned(2) });
  jira.addIssue({
    key: "SHOP-42",
    type: "Bug",
    summary: "Discount code is applied twice on retried checkouts",
    status: "In Progress",
    priority: "High",
    assignee: "ada",
    reporter: "cleo",
    parent: "SHOP-30",
    created: "2026-12-28T10:05:00Z",
    description:
      "When a payment times out and the checkout is retried, the order gets its discount a second time.\n\n" +
      "Expected: one discount per code and order. We do not know yet how many orders are affected.",
    fields: { ...planned(3), Severity: "S2", Labels: ["discounts"], components: ["Checkout"] },
    comments: [
      { author: "ben", created: "2026-12-28T11:20:00Z", body: "Reproduced on staging by forcing a gateway timeout." },
      { author: "cleo", created: "2026-12-29T08:45:00Z", body: "What does the checkout design say about retries?" },
      {
        author: "ada",
        created: "2026-12-30T15:10:00Z",
        body: "The fix is deployed. I will list the affected orders before closing this.",
      },
    ],
  });
  jira.addAttachment("SHOP-42", "checkout.log", CHECKOUT_LOG);
  jira.addLink("SHOP-42", "Blocks", "SHOP-41");
  jira.addIssue({
    key: "SHOP-43",
    type: "Bug",
    summary: "Product photos load slowly on phones",
    priority: "Low",
    created: "2026-12-30T09:30:00Z",
  });
  jira.addIssue({
    key: "HELP-7",
    summary: "My invoice shows the discount twice",
    reporter: "cleo",
    created: "2026-12-28T09:40:00Z",
  });
}
