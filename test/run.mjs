// `npm test -- [unit] [protocol] [cli] [editor]`. This file only sees to it that the rest can run.
import { build, node } from "../server/compile/scripts/steps.mjs";

build();
node("--require", "tsx/cjs", "test/support/suites.ts", ...process.argv.slice(2));
