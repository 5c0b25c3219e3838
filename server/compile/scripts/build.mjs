import { compile } from "./steps.mjs";

compile();
