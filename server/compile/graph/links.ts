import type { EdgeFeature, Relation } from "./weights";
import { FEATURES, RELATIONS } from "./weights";

/** One end of a link. `share` is how much of the word's use the linked sense accounts for. */
export interface End {
  readonly node: number;
  readonly share: number;
}

export interface LinkDetails {
  /** The link flips the target. */
  readonly opposite?: boolean;
  /** How many links share in the same fact, such as the words of one definition. */
  readonly crowd?: number;
  /** From 1: how far down a definition or a ranked list the link comes. */
  readonly place?: number;
}

const CAPACITY = 2 ** 23;
const RELATION_NUMBERS = new Map(RELATIONS.map((relation, number) => [relation, number]));

/** Every reason to join two nodes, before the reasons are weighed, summed and pruned into edges. Kept by column. */
export class Links {
  length = 0;
  readonly from = new Uint32Array(CAPACITY);
  readonly to = new Uint32Array(CAPACITY);
  readonly sign = new Int8Array(CAPACITY);
  /** Places in `RELATIONS`. */
  readonly relation = new Uint8Array(CAPACITY);
  readonly features = Object.fromEntries(FEATURES.map((name) => [name, new Float32Array(CAPACITY)])) as Record<
    EdgeFeature,
    Float32Array
  >;

  constructor(private readonly isAllowed: (relation: Relation, from: number, to: number) => boolean) {}

  add(relation: Relation, from: End, to: End, { opposite = false, crowd = 1, place = 1 }: LinkDetails = {}): void {
    if (from.node === to.node || !this.isAllowed(relation, from.node, to.node)) return;
    if (this.length === CAPACITY) throw new RangeError(`There are more than ${CAPACITY} links.`);
    const link = this.length++;
    this.from[link] = from.node;
    this.to[link] = to.node;
    this.sign[link] = opposite ? -1 : 1;
    this.relation[link] = RELATION_NUMBERS.get(relation) ?? 0;
    this.features.fromShare[link] = Math.log(from.share);
    this.features.toShare[link] = Math.log(to.share);
    this.features.crowd[link] = Math.log(crowd);
    this.features.place[link] = Math.log(place);
  }

  addBothWays(relation: Relation, first: End, second: End, details?: LinkDetails): void {
    this.add(relation, first, second, details);
    this.add(relation, second, first, details);
  }
}

export function wholeWord(node: number): End {
  return { node, share: 1 };
}
