// `npm test -- [unit] [protocol] [cli] [editor]`. This file only sees to it that the rest can run.
import { build, typescript } from "../server/compile/scripts/steps.mjs";

build();
typescript("test/support/suites.ts", ...process.argv.slice(2));
