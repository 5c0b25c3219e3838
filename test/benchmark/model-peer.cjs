// Runs a small sentence model on each line with transformers.js: node model-peer.cjs FOLDER FILE [--download]
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");

const BATCH = 32;
const [folder, file, download] = process.argv.slice(2);
const { env, pipeline } = createRequire(join(folder, "package.json"))("@huggingface/transformers");

async function main() {
  env.cacheDir = join(folder, "models");
  env.allowRemoteModels = download !== undefined;
  const encode = await pipeline("feature-extraction", "Xenova/all-MiniLM-L6-v2", { dtype: "q8" });
  const lines = readFileSync(file, "utf8").trimEnd().split("\n");
  // Lines of like length go together, so that little is spent on padding.
  const lengths = lines.map((line) => encode.tokenizer.encode(line).length);
  const order = [...lines.keys()].sort((a, b) => lengths[a] - lengths[b]);
  const results = [];
  for (let from = 0; from < order.length; from += BATCH) {
    const batch = order.slice(from, from + BATCH);
    const { data, dims } = await encode(
      batch.map((place) => lines[place]),
      { pooling: "mean", normalize: true },
    );
    batch.forEach((place, row) => (results[place] = data[row * dims[1]]));
  }
  process.stdout.write(`${results.join("\n")}\n`);
}

void main();
