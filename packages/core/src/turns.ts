/** Runs `work` once all earlier work under the same key has ended. */
export type InTurn = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Models call tools in parallel, and two calls that both read and then write one thing would undo each other. */
export function createTurns(): InTurn {
  const latest = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const turn = (latest.get(key) ?? Promise.resolve()).then(work, work);
    latest.set(key, turn);
    return turn.finally(() => latest.get(key) === turn && latest.delete(key));
  };
}
