import { InputError } from "../../common/input-error";
import { shortened } from "../../common/wording";
import type { Table } from "../../formats/table/table";
import type { Collection } from "../answers/collection";
import type { GivenLabel } from "../judged";
import { comparable } from "../store";
import { MOST_THEMES, tidyTheme } from "../themes/codebook";

const LABEL_SPELLINGS = new Map<string, GivenLabel>([
  ...(["positive", "pos", "+", "praise"] as const).map((word) => [word, "positive"] as const),
  ...(["negative", "neg", "complaint"] as const).map((word) => [word, "negative"] as const),
  ...(["neutral", "neu", "mixed"] as const).map((word) => [word, "neutral"] as const),
  ["none", "none"],
]);

/** What stands for a blank. Our own export writes "unsupported", and its label column may be edited and given back. */
const NO_LABEL = /^(?:#?n\/?a|nan|null|unsupported)?$/;
const NO_THEME = /^(?:none|no themes?)$/;

/** What the file itself says of its first judged column's answers, by response. */
export interface GivenColumns {
  readonly labels: ReadonlyMap<number, GivenLabel>;
  /** All the themes of each answer that was coded. Each is spelt one way. */
  readonly themes: ReadonlyMap<number, readonly string[]>;
}

export async function readGivenColumns(
  { table, columns }: Collection,
  labelColumn: number | undefined,
  themeColumn: number | undefined,
): Promise<GivenColumns> {
  const labels = new Map<number, GivenLabel>();
  const coded = new Map<number, string[]>();
  if (labelColumn === undefined && themeColumn === undefined) return { labels, themes: coded };
  const spellings = new Map<string, Map<string, number>>();
  let response = -1;
  for await (const { rows } of table.responses()) {
    for (const { cells, line } of rows) {
      if (columns[0].answers[++response].text.trim() === "") continue;
      const label = labelColumn === undefined ? undefined : labelIn(cells[labelColumn] ?? "", table, line);
      if (label) labels.set(response, label);
      const names = themeColumn === undefined ? undefined : themesIn(cells[themeColumn] ?? "", table, line);
      if (names) coded.set(response, [...new Set(names.map(comparable))]);
      for (const name of names ?? []) {
        const counts = spellings.get(comparable(name)) ?? new Map<string, number>();
        spellings.set(comparable(name), counts.set(name, (counts.get(name) ?? 0) + 1));
      }
      if (spellings.size > MOST_THEMES)
        throw new InputError(`names more than ${MOST_THEMES} themes; part those of one answer with "|"`, {
          file: table.file,
          line,
        });
    }
  }
  const commonest = new Map(
    [...spellings].map(([key, counts]) => [key, [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1))[0][0]]),
  );
  return {
    labels,
    themes: new Map([...coded].map(([row, keys]) => [row, keys.map((key) => commonest.get(key) ?? key)])),
  };
}

function labelIn(cell: string, { file }: Table, line: number): GivenLabel | undefined {
  const written = comparable(cell).replace(/\.$/, "");
  const label = LABEL_SPELLINGS.get(written);
  if (label || NO_LABEL.test(written)) return label;
  const reason = `"${shortened(written, 40)}" is not a label; write positive, negative, neutral or none, or leave it blank`;
  throw new InputError(reason, { file, line });
}

/** Undefined where the answer was not coded, and empty where it was found to have no theme. */
function themesIn(cell: string, { file }: Table, line: number): string[] | undefined {
  const names = cell.split(/[|\r\n]/).filter((name) => /[\p{L}\p{N}]/u.test(name) && !NO_LABEL.test(comparable(name)));
  if (names.length === 0) return undefined;
  return names
    .filter((name) => !NO_THEME.test(comparable(name)))
    .map((name) => tidyTheme({ name, description: "" }, { file, line }).name);
}
