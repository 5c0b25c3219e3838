// `npm run package -- [--no-build] [--target TARGET] [FILE.vsix]`
import { build, typescript } from "./steps.mjs";

const given = process.argv.slice(2);
if (!given.includes("--no-build")) build();
typescript("server/compile/vsix/main.ts", ...given);
