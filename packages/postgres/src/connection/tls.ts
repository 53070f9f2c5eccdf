import { isIP } from "node:net";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";
import { inline, ToolError } from "@deskmcp/core";
import { readIfPresent } from "./client-files.ts";
import type { Target } from "./targets.ts";

/** libpq's meanings: any root certificate is enforced, and only verify-full also checks the host's name. */
export async function tlsOptions({ host, sslmode, keywords, files }: Target): Promise<ConnectionOptions> {
  async function read(keyword: string, usualName: string): Promise<string | undefined> {
    const named = keywords[keyword];
    const text = await readIfPresent(named ?? join(files.certificates, usualName));
    if (named && text === undefined) {
      throw new ToolError(`The ${keyword} file ${inline(named)} does not exist.`, "Give its full path.");
    }
    return text;
  }

  const ca = keywords.sslrootcert === "system" ? undefined : await read("sslrootcert", "root.crt");
  if (sslmode === "verify-ca" && !ca) {
    throw new ToolError("sslmode=verify-ca needs the CA's certificate.", "Name its file in sslrootcert.");
  }
  const cert = await read("sslcert", "postgresql.crt");
  return {
    host,
    ...(!isIP(host) && { servername: host }),
    ca,
    crl: ca && (await read("sslcrl", "root.crl")),
    cert,
    key: cert && (await read("sslkey", "postgresql.key")),
    passphrase: keywords.sslpassword,
    rejectUnauthorized: ca !== undefined || sslmode === "verify-full",
    ...(sslmode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
}
