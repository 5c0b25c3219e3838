// `npm run package -- [--no-build] [FILE.vsix]`
import { parseArgs } from "node:util";
import { build, pack } from "./steps.mjs";

const { values, positionals } = parseArgs({ options: { "no-build": { type: "boolean" } }, allowPositionals: true });
if (!values["no-build"]) build();
await pack(positionals[0]);
