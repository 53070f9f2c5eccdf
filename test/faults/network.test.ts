import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer as createTlsServer } from "node:tls";
import { scratchFolder } from "@deskmcp/sandbox";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { loadAdapter, loadHttpAdapters } from "../support/adapters.ts";
import { runBin } from "../support/processes.ts";

const keys = scratchFolder();
afterAll(keys.remove);
const [ca, cert, key] = ["ca.pem", "cert.pem", "key.pem"].map((name) => join(keys.path, name));
const issue = (args) =>
  execFileSync("openssl", `req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256 ${args}`.split(" "), {
    cwd: keys.path,
    stdio: "pipe",
  });
issue("-subj /CN=test-ca -keyout ca.key -out ca.pem");
issue("-subj /CN=service -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem");

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

const splice = (socket, port) => pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});

/** The service behind TLS from a private CA, and a proxy that wants a login and tunnels only to that service. */
async function corporateNetwork({ testbed }, tls = {}) {
  const { env, service, stop } = await testbed.start();
  onTestFinished(stop);
  const identity = { cert: readFileSync(cert), key: readFileSync(key), ...tls };
  const port = await listen(createTlsServer(identity, (socket) => splice(socket, new URL(service.origin).port)));
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    // A client that is refused may reset the connection.
    socket.on("error", () => socket.destroy());
    tunnels.push(headers);
    const isKnown = headers["proxy-authorization"] === `Basic ${btoa("staff:proxy-password")}`;
    if (!isKnown || url !== `127.0.0.1:${port}`) return socket.end("HTTP/1.1 407 Login\r\nContent-Length: 0\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    splice(socket, port);
  });
  const overTls = Object.entries(env).map(([name, value]) => [
    name,
    value.replace(service.origin, `https://127.0.0.1:${port}`),
  ]);
  return { env: Object.fromEntries(overTls), proxyAt: `127.0.0.1:${await listen(proxy)}`, tunnels };
}

describe.each(await loadHttpAdapters())("$name", (adapter) => {
  const check = (env, ...args) => runBin(adapter.bin, ["--check", ...args], { env });

  test("a private CA is refused with the variable to set, and trusted through it", async () => {
    const { env } = await corporateNetwork(adapter);
    expect(await check(env)).toMatchObject({ code: 1, stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
    expect(await check({ ...env, NODE_EXTRA_CA_CERTS: ca })).toMatchObject({ code: 0 });
    expect(await check({ ...env, SSL_CERT_FILE: ca })).toMatchObject({ code: 0 });
  });

  test("a proxy gets its own login and never the service's, with both variables from a dotenv file", async () => {
    const { env, proxyAt, tunnels } = await corporateNetwork(adapter);
    const project = scratchFolder({
      ".env": `HTTPS_PROXY=http://staff:proxy-password@${proxyAt}\nNODE_EXTRA_CA_CERTS=${ca}`,
    });
    onTestFinished(project.remove);
    expect(await check(env, "--dotenv", join(project.path, ".env"))).toMatchObject({ code: 0 });
    expect(tunnels.length).toBeGreaterThan(0);
    expect(tunnels.filter((headers) => headers.authorization)).toEqual([]);
  });

  test("a proxy that wants a login is named, and NO_PROXY goes around it", async () => {
    const { env, proxyAt, tunnels } = await corporateNetwork(adapter);
    const proxied = { ...env, NODE_EXTRA_CA_CERTS: ca, HTTPS_PROXY: `http://${proxyAt}` };
    expect(await check({ ...proxied, NO_PROXY: "127.0.0.1" })).toMatchObject({ code: 0 });
    expect(tunnels).toEqual([]);
    expect(await check(proxied)).toMatchObject({ code: 1, stderr: expect.stringContaining("HTTPS_PROXY") });
  });
});

test("Jira logs in behind a client certificate, as PEM or PKCS#12", async () => {
  issue("-subj /CN=staff -CA ca.pem -CAkey ca.key -keyout staff.key -out staff.pem");
  const pack = "pkcs12 -export -in staff.pem -inkey staff.key -out staff.p12 -passout pass:a-passphrase";
  execFileSync("openssl", pack.split(" "), { cwd: keys.path });
  const jira = await loadAdapter("jira");
  const { env } = await corporateNetwork(jira, { requestCert: true, ca: readFileSync(ca) });
  const check = (more) =>
    runBin(jira.bin, ["--check"], { env: { ...env, NODE_EXTRA_CA_CERTS: ca, ...more }, cwd: keys.path });

  expect(await check({})).toMatchObject({ code: 1, stderr: expect.stringMatching(/certificate/i) });
  expect(await check({ JIRA_CLIENT_CERT: "staff.pem", JIRA_CLIENT_KEY: "staff.key" })).toMatchObject({ code: 0 });
  expect(await check({ JIRA_CLIENT_CERT: "staff.p12", JIRA_CLIENT_PASSPHRASE: "a-passphrase" })).toMatchObject({
    code: 0,
  });
  expect(await check({ JIRA_CLIENT_CERT: "staff.p12" })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("passphrase"),
  });
});
