import type { Dictionary } from "./dictionary-file";
import type { Link } from "./link-file";
import type { WordEntry } from "./word-file";

export interface OverlayEntry extends Omit<WordEntry, "line"> {
  /** The word file that has it. */
  readonly file?: string;
}

/** What the user lays over the built model. It is plain data. */
export interface Overlay {
  /** A later entry wins over an earlier one. */
  readonly entries?: readonly OverlayEntry[];
  /** The entries replace every built-in label. */
  readonly replacesSeeds?: boolean;
  readonly links?: readonly Link[];
  readonly dictionaries?: readonly Dictionary[];
  readonly steps?: number;
}
