export { type Interceptor, type Loopback, type SeenRequest, serveOnLoopback } from "./loopback.ts";
export type { RunningTestbed, Testbed } from "./testbed.ts";
