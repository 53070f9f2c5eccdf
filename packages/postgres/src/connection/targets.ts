import { homedir, userInfo } from "node:os";
import { join } from "node:path";
import { type Environment, ToolError } from "@deskmcp/core";
import { findService } from "./client-files.ts";
import type { Keywords } from "./connection-string.ts";

const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;
export type SslMode = (typeof SSL_MODES)[number];

/** One server to try, with everything needed to log in to it. */
export interface Target {
  /** A name, an address, or the folder of a Unix socket. */
  host: string;
  port: number;
  user: string;
  dbname: string;
  sslmode: SslMode;
  /** Where libpq keeps the user's certificates and password file. */
  files: { certificates: string; passwords: string };
  keywords: Keywords;
}

const VARIABLES = {
  host: "PGHOST",
  hostaddr: "PGHOSTADDR",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  passfile: "PGPASSFILE",
  service: "PGSERVICE",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  connect_timeout: "PGCONNECT_TIMEOUT",
  channel_binding: "PGCHANNELBINDING",
  target_session_attrs: "PGTARGETSESSIONATTRS",
  sslmode: "PGSSLMODE",
  sslnegotiation: "PGSSLNEGOTIATION",
  sslrootcert: "PGSSLROOTCERT",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslcrl: "PGSSLCRL",
};

/** Builds of libpq differ in where they look when no host is named. */
const DEFAULT_HOSTS = process.platform === "win32" ? "localhost" : "/var/run/postgresql,/tmp";

export function keywordsFromEnvironment(env: Environment): Keywords {
  const entries = Object.entries(VARIABLES).map(([keyword, variable]) => [keyword, env[variable]]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

function chooseSslMode({ sslmode, ssl, sslrootcert, channel_binding }: Keywords): SslMode {
  const isSystemTrust = sslrootcert === "system";
  const implied = isSystemTrust ? "verify-full" : ssl === "true" || ssl === "1" ? "require" : "prefer";
  // node-postgres has its own word for libpq's "require".
  const typed = sslmode?.toLowerCase().replace("no-verify", "require") ?? implied;
  const mode = SSL_MODES.find((each) => each === typed);
  if (!mode) throw new ToolError("The sslmode is not one that Postgres has.", `Use one of ${SSL_MODES.join(", ")}.`);
  if (isSystemTrust && mode !== "verify-full") {
    throw new ToolError(`sslrootcert=system proves nothing under sslmode=${mode}.`, "Use sslmode=verify-full.");
  }
  return channel_binding === "require" && (mode === "prefer" || mode === "allow") ? "require" : mode;
}

/** Fills in what the connection string leaves out as libpq does: from the service file, then PG*, then defaults. */
export async function resolveTargets(given: Keywords, env: Environment): Promise<Target[]> {
  const home = env.HOME ?? homedir();
  const service = given.service ?? env.PGSERVICE;
  const fromService = service ? await findService(service, env.PGSERVICEFILE ?? join(home, ".pg_service.conf")) : {};
  const keywords = { ...keywordsFromEnvironment(env), ...fromService, ...given };

  const user = keywords.user ?? userInfo().username;
  const windowsFolder = env.APPDATA && join(env.APPDATA, "postgresql");
  const files = {
    certificates: windowsFolder ?? join(home, ".postgresql"),
    passwords: keywords.passfile ?? (windowsFolder ? join(windowsFolder, "pgpass.conf") : join(home, ".pgpass")),
  };
  const split = (list: string | undefined): string[] => list?.split(",").map((each) => each.trim()) ?? [];
  const [ports, addresses] = [split(keywords.port), split(keywords.hostaddr)];

  return split(keywords.host ?? keywords.hostaddr ?? DEFAULT_HOSTS).map((host, index) => {
    const port = Number(ports[ports.length > 1 ? index : 0] || 5432);
    if (!Number.isInteger(port) || port < 1 || port > 65_535) {
      throw new ToolError("The port is not a number from 1 to 65535.", "Correct it in DATABASE_URL or PGPORT.");
    }
    const sslmode = host.startsWith("/") ? "disable" : chooseSslMode(keywords);
    const own = { ...keywords, hostaddr: addresses[index] ?? "" };
    return { host, port, user, dbname: keywords.dbname ?? user, sslmode, files, keywords: own };
  });
}

export function describeTarget({ host, port }: Target): string {
  return host.startsWith("/") ? `${host}/.s.PGSQL.${port}` : `${host.includes(":") ? `[${host}]` : host}:${port}`;
}
