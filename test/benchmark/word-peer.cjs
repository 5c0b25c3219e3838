// What `tonewalk text --lines FILE` does, with an npm library: node word-peer.cjs LIBRARY FILE
const { readFileSync } = require("node:fs");
const peers = require("../support/peers.cjs");

const { score } = peers[process.argv[2]]();
const lines = readFileSync(process.argv[3], "utf8").split("\n");
for (let from = 0; from < lines.length; from += 2000) {
  const scores = lines.slice(from, from + 2000).map((line) => score(line));
  process.stdout.write(
    scores.map((one) => `${one > 0 ? "positive" : one < 0 ? "negative" : "neutral"}\t${one}\n`).join(""),
  );
}
