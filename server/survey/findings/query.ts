import { isTone } from "../answers/answer";
import type { Filter } from "../report/charts";
import type { Item, Review } from "../review";
import { countedAs, termIdOf } from "../themes/mention";

export type Order = "file" | "negative" | "positive" | "unsure";

/** Which answers to list. Blanks and non-answers are listed only when they are asked for, or searched. */
export interface Query extends Filter {
  readonly column: number;
  /** Words that must all occur. */
  readonly search?: string;
  readonly order: Order;
}

const LABEL_RANKS = { negative: -4, neutral: 0, positive: 4 };
const LAST = 10;

/** Lower comes first. */
const RANKS: Record<Exclude<Order, "file">, (item: Item) => number> = {
  negative: ({ verdict: { label, score } }) => (isTone(label) ? LABEL_RANKS[label] + score : LAST),
  positive: ({ verdict: { label, score } }) => (isTone(label) ? -LABEL_RANKS[label] - score : LAST),
  unsure: ({ verdict: { label, by, sureness } }) => (isTone(label) && by !== "analyst" ? sureness : LAST),
};

/** The responses that match, as places in the review, in the order asked for. */
export function rowsMatching(review: Review, query: Query): number[] {
  const { split, questions } = review;
  const items = questions.find(({ column }) => column === query.column)?.items ?? [];
  const tests = [labelTest(query), termTest(review, query), ...searchTests(query.search)];
  const group = query.group === undefined ? undefined : split?.names.indexOf(query.group);
  const rows: number[] = [];
  items.forEach((item, row) => {
    const isInGroup = group === undefined || split?.groupOf[split.values[row]] === group;
    if (isInGroup && tests.every((test) => test(item))) rows.push(row);
  });
  if (query.order === "file") return rows;
  const ranks = Float64Array.from(items.map(RANKS[query.order]));
  return rows.sort((a, b) => ranks[a] - ranks[b]);
}

function labelTest({ label, search }: Query): (item: Item) => boolean {
  if (label === "mixed") return ({ verdict }) => verdict.mixed;
  if (label === "corrected") return ({ verdict }) => verdict.by === "analyst";
  if (label) return ({ verdict }) => verdict.label === label;
  return ({ verdict }) => verdict.label !== "none" || Boolean(search?.trim());
}

/** It passes the very answers that the summary counts for the term. */
function termTest({ reader: { terms } }: Review, { term }: Query): (item: Item) => boolean {
  if (!term) return () => true;
  const [id] = terms.filter((one) => terms.kindOf(one) === term.kind && terms.textOf(one) === term.text);
  return ({ answer, verdict: { label } }) =>
    isTone(label) && answer.mentions.some((mention) => termIdOf(mention) === id && countedAs(mention, label));
}

function searchTests(search = ""): ((item: Item) => boolean)[] {
  return (search.normalize().match(/\S+/g) ?? []).map((word) => {
    const pattern = new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/['’]/g, "['’]"), "i");
    return ({ text }) => pattern.test(text.normalize());
  });
}
