import { errorFunction, gammaln } from "simple-statistics";
import { fractionOf, type Share } from "./figures";

/** Two shares of different answers. */
export interface Fourfold {
  readonly here: Share;
  readonly rest: Share;
}

/** Fisher's exact test, two-sided by doubling the smaller tail. */
export function fisherP({ here, rest }: Fourfold): number {
  const [events, all] = [here.count + rest.count, here.of + rest.of];
  const step = fractionOf(here) > fractionOf(rest) ? 1 : -1;
  const last = step > 0 ? Math.min(events, here.of) : Math.max(0, events - rest.of);
  let tail = 0;
  for (let count = here.count; count !== last + step; count += step) {
    const term = Math.exp(logChoose(here.of, count) + logChoose(rest.of, events - count) - logChoose(all, events));
    tail += term;
    if (term <= tail * 1e-9) break;
  }
  return Math.min(1, 2 * tail);
}

/**
 * The Cochran-Mantel-Haenszel test, which compares only within each stratum. It is 1 unless the strata point in the
 * given direction, 1 for more here and -1 for fewer.
 */
export function stratifiedP(strata: Iterable<Fourfold>, direction: number): number {
  let [excess, variance] = [0, 0];
  for (const { here, rest } of strata) {
    if (here.of === 0 || rest.of === 0) continue;
    const [events, all] = [here.count + rest.count, here.of + rest.of];
    excess += here.count - (here.of * events) / all;
    variance += (here.of * rest.of * events * (all - events)) / (all ** 2 * (all - 1));
  }
  return excess * direction > 0 && variance > 0 ? 1 - errorFunction(Math.abs(excess) / Math.sqrt(2 * variance)) : 1;
}

function logChoose(all: number, some: number): number {
  return gammaln(all + 1) - gammaln(some + 1) - gammaln(all - some + 1);
}
