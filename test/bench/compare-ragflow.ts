import { RAGFLOW_KEY, startRagflow } from "@deskmcp/sandbox/ragflow";
import { type Comparison, compare } from "./comparison.ts";
import { bareNode, ours, startTimes } from "./entrants.ts";
import { answer, requireFacts, tokens } from "./measure.ts";

const SENTENCES = [
  "A refund is paid to the card that was charged, within five working days.",
  "Support may approve amounts up to the value of the order without asking finance.",
  "Goods must be back in the warehouse before any money is returned.",
  "Shipping is repaid only when the parcel was late or damaged.",
];
const QUESTION = "When is a refund paid?";

const passage = (number: number): string =>
  `Rule ${number}. ${SENTENCES.join(" ").concat(" ").repeat(4)}`.slice(0, 1000).trim();

export async function compareRagflow(): Promise<Comparison[]> {
  const passages = [1, 2, 3, 4, 5].map(passage);
  const documents = passages.map((text, index) => ({ name: `refunds-${index}.md`, text }));
  const ragflow = await startRagflow({ datasets: [{ name: "handbook", documents }] });
  try {
    const own = ours("ragflow", { env: { RAGFLOW_ADDRESS: ragflow.origin, RAGFLOW_API_KEY: RAGFLOW_KEY } });
    const start = await startTimes([own, bareNode]);
    const wire = await own.open();
    const hits = await answer(wire, { name: "search_chunks", arguments: { question: QUESTION } }).finally(wire.stop);
    const raw = await fetch(`${ragflow.origin}/api/v1/retrieval`, {
      method: "POST",
      headers: { Authorization: `Bearer ${RAGFLOW_KEY}`, "Content-Type": "application/json" },
      body: JSON.stringify({ question: QUESTION, dataset_ids: [ragflow.store.datasets[0]?.id], page_size: 5 }),
    });
    const facts = [...passages, ...documents.map(({ name }) => name)];
    const sizes = [hits, await raw.text()].map((text) => tokens(requireFacts("a search", text, facts)));
    return [
      compare("RAGFlow start, against bare Node", "ms", [own, bareNode], start, 3),
      compare("RAGFlow, 5 hits of 1,000 characters", "tokens", [own, { name: "the raw API reply" }], sizes, 0.5),
    ];
  } finally {
    await ragflow.stop();
  }
}
