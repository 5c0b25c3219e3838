import { join } from "node:path";

/** Where ../scripts/steps.mjs installs the packages of the manifest beside this file. */
export const SCRIPTLESS = join(__dirname, "../../../node_modules/.scriptless/node_modules");
