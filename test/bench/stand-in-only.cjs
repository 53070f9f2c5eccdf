// Preloaded into the Jira peers, which call only Atlassian's hosts: it sends those connections to the stand-in on
// loopback, and refuses every other.
const net = require("node:net");
const tls = require("node:tls");

const port = Number(process.env.STAND_IN_PORT);
const { connect } = net.Socket.prototype;

net.Socket.prototype.connect = () => {
  throw new Error("The benchmark allows no connection but to its stand-in");
};

tls.connect = ({ host }) => {
  const socket = new net.Socket();
  if (!host?.endsWith(".atlassian.net")) return socket.connect();
  return connect.call(socket, { host: "127.0.0.1", port, noDelay: true }, () => socket.emit("secureConnect"));
};
