import { packStrings } from "../../lexicon/model/string-table";
import type { DetectionSections, NgramTable } from "../../text/language/library";
import { startsOf } from "../model/rows";

/** Lays the detection library's table out as the arrays of a model file. */
export function detectionSections(): DetectionSections {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The package neither exports it nor types it.
  const { ngramsData } = require("../../../node_modules/eld/src/ngrams/extrasmall.js") as { ngramsData: NgramTable };
  const rows = Object.values(ngramsData.ngrams).map((row) =>
    Object.entries(row).map(([language, score]) => (Number(language) << 8) | score),
  );
  return {
    ...packStrings(Object.keys(ngramsData.ngrams)),
    firstScore: startsOf(rows),
    scores: Uint16Array.from(rows.flat()),
    codes: Buffer.from(Object.values(ngramsData.languages).join(" ")),
  };
}
