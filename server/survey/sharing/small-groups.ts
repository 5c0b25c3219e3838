import { judgedIn, LEAST_GROUP, pooled, type QuestionFindings } from "../findings/figures";

const POOL = "(smaller groups)";

/**
 * Pools the groups of fewer than five. Since the total is shown, a small group could be had by subtraction, so the
 * next smallest join the pool until it too has five.
 */
export function withoutSmallGroups(question: QuestionFindings): QuestionFindings {
  const { groups, differences } = question;
  const hidden = new Set<(typeof groups)[number]>();
  let size = 0;
  for (const group of groups.toSorted((a, b) => judgedIn(a.counts) - judgedIn(b.counts))) {
    if (judgedIn(group.counts) >= LEAST_GROUP && (size === 0 || size >= LEAST_GROUP)) break;
    hidden.add(group);
    size += judgedIn(group.counts);
  }
  if (hidden.size === 0) return question;
  const shown = groups.filter((group) => !hidden.has(group));
  return {
    ...question,
    groups: shown.length > 0 ? [...shown, pooled(POOL, [...hidden])] : [],
    differences: differences.flatMap((difference) => {
      if (difference.facet !== "groups") return difference;
      const place = shown.indexOf(groups[difference.from]);
      return place < 0 ? [] : { ...difference, from: place, to: place };
    }),
  };
}
