import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dataPath, readTable, writeTable } from "./tables";

/** Emoji that are used for a feeling. The keywords of a thing mislead: a fire engine is no complaint. */
const SUBGROUPS = /^(face-(?!costume)|heart|emotion|hand-fingers-(partial|closed)|hands|person-gesture|event|award)/;

const MIN_RATING = 1.55;

interface Emoji {
  readonly emoji: string;
  readonly label: string;
  readonly tags?: readonly string[];
  readonly subgroup?: number;
}

/** Rates the emoji that emoji-emotion lacks by what AFINN and VADER say of their Unicode keywords. */
export function reduceEmojiKeywords(folder: string): void {
  const read = (file: string): unknown => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const { subgroups } = read("meta/groups.json") as { subgroups: Record<number, string> };
  const ratingsIn = (name: string) =>
    new Map(readTable(`${name}/ratings.tsv`).map(([word, rating]) => [bare(word), Number(rating)]));
  const [afinn, vader, huLiu, rated] = ["afinn", "vader", "hu-liu", "emoji-emotion"].map(ratingsIn);
  const ratingOf = (word: string) => afinn.get(word) ?? (huLiu.has(word) ? vader.get(word) : undefined);

  const rows = (read("en/data.json") as Emoji[]).flatMap(({ emoji, label, tags = [], subgroup = -1 }) => {
    if (rated.has(bare(emoji)) || !SUBGROUPS.test(subgroups[subgroup] ?? "")) return [];
    const keywords = new Set([label, ...tags].join(" ").toLowerCase().split(" "));
    const ratings = [...keywords].flatMap((word) => ratingOf(word) ?? []);
    // One imagined neutral keyword keeps a lone rated one from deciding much.
    const rating = ratings.reduce((sum, value) => sum + value, 0) / (ratings.length + 1);
    return Math.abs(rating) > MIN_RATING ? [[bare(emoji), rating.toFixed(1)]] : [];
  });
  writeTable("emojibase/ratings.tsv", rows);
  copyFileSync(join(folder, "LICENSE"), dataPath("emojibase/LICENSE"));
}

/** Without the mark that asks for a coloured picture. */
function bare(emoji: string): string {
  return emoji.replaceAll("\ufe0f", "");
}
