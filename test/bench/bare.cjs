// The least that a Node process can do to answer requests: the floor for start-up time.
process.stdin.on("data", (chunk) => {
  for (const [, id] of String(chunk).matchAll(/"id":(\d+)/g)) process.stdout.write(`{"id":${id},"result":{}}\n`);
});
