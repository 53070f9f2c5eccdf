import type { Instance } from "../runtime/instance.ts";
import type { Outcome } from "./process.ts";

function describeTools({ catalog }: Instance): string {
  const byEffect = ["read", "write", "delete"].flatMap((effect) => {
    const names = [...catalog.tools].filter(([, tool]) => tool.definition.effect === effect).map(([name]) => name);
    return names.length > 0 ? `${effect} (${names.join(", ")})` : [];
  });
  return byEffect.join("; ");
}

/** Tries the login, and says who we are, to what, and what may be done. */
export async function runCheck(instance: Instance): Promise<Outcome> {
  try {
    const { login, version, access = [], warnings = [] } = await instance.check();
    const lines = [
      `Service: ${version}`,
      `Logged in as: ${login}`,
      ...access.map((phrase) => `Access: ${phrase}`),
      `Tools: ${describeTools(instance)}`,
      ...warnings.map((warning) => `Warning: ${warning}`),
    ];
    return { code: 0, out: instance.present(lines.join("\n")) };
  } catch (error) {
    return { code: 1, error: (error as Error).message };
  } finally {
    await instance.close();
  }
}
