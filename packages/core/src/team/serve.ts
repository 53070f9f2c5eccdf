import type { AnyServer } from "../define/server.ts";
import type { Sources } from "../settings/configure.ts";

export async function serveOverHttp(_server: AnyServer, _sources: Sources): Promise<void> {
  throw new Error("--http is not built yet");
}
