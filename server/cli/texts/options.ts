import type { Format } from "../../formats/registry";
import type { ModelOptions } from "../encoder";
import type { CommonOptions } from "../options";

export interface TextOptions extends CommonOptions, ModelOptions {
  readonly lines?: boolean;
  readonly question?: string;
  readonly format?: Format;
  readonly failOn?: "negative" | "rude";
}
