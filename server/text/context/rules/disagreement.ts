import type { Evidence } from "../evidence";

export const WEIGHTS = { overruled: 0.2 };

/** Where an adjective and its noun disagree, the negative one wins: "false promises", "a perfect disaster". */
export function readDisagreements(evidence: Evidence): void {
  for (const noun of evidence.clues) {
    const adjective = noun.sense?.pos === "n" ? evidence.clueOf(noun.token.previous) : undefined;
    if (adjective?.sense?.pos !== "a" || adjective.sense.isUsers || noun.sense?.isUsers) continue;
    if (adjective.value * noun.value >= 0 || adjective.negator || noun.negator) continue;
    const [loser, winner] = adjective.value > 0 ? [adjective, noun] : [noun, adjective];
    if (!winner.token.traits.Topic) loser.change(-WEIGHTS.overruled, "overruled by", winner.token);
  }
}
