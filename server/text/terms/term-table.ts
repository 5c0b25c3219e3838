import { grown } from "../scan/grown";
import type { Leaning, Part } from "./sense";
import { SIGNS } from "../scan/signs";
import type { Term } from "./term";

/** Each sense is a row of these numbers. */
enum Column {
  Share,
  Part,
  Ratio,
  /** The sign plus one, then a bit for a user's word and one for an idiom. */
  Flags,
  Count,
}

/**
 * A vocabulary's terms by id. What the rules ask most often is kept again in flat arrays, since following pointers
 * to objects all over the heap would take most of the time of reading.
 */
export class TermTable {
  readonly terms = [...SIGNS];
  traits = new Int32Array(1 << 10);
  /** For each term, the number of its first sense, above three bits for how many it has. 0 until they are asked for. */
  private senseRuns = new Int32Array(1 << 10);
  private senses = new Float64Array(1 << 10);
  private senseCount = 0;

  add(term: Term, traits: number): void {
    term.id = this.terms.push(term) - 1;
    this.traits = grown(this.traits, this.terms.length);
    this.senseRuns = grown(this.senseRuns, this.terms.length);
    this.traits[term.id] = traits;
  }

  firstSenseOf(id: number): number {
    return (this.senseRuns[id] || this.listSenses(id)) >> 3;
  }

  /** Call `firstSenseOf` first. */
  senseCountOf(id: number): number {
    return this.senseRuns[id] & 7;
  }

  shareOf(sense: number): number {
    return this.senses[Column.Count * sense + Column.Share];
  }

  partOf(sense: number): Part {
    return this.senses[Column.Count * sense + Column.Part] | 0;
  }

  copySense(sense: number, into: Leaning): Leaning {
    const flags = this.senses[Column.Count * sense + Column.Flags] | 0;
    into.part = this.partOf(sense);
    into.ratio = this.senses[Column.Count * sense + Column.Ratio];
    into.sign = (flags & 3) - 1;
    into.isUsers = (flags & 4) !== 0;
    into.isIdiom = (flags & 8) !== 0;
    return into;
  }

  private listSenses(id: number): number {
    const { senses } = this.terms[id];
    this.senseRuns[id] = (this.senseCount << 3) | senses.length;
    this.senses = grown(this.senses, Column.Count * (this.senseCount + senses.length));
    for (const { share, part, ratio, sign, isUsers, isIdiom } of senses) {
      this.senses.set(
        [share, part, ratio, sign + 1 + (isUsers ? 4 : 0) + (isIdiom ? 8 : 0)],
        Column.Count * this.senseCount++,
      );
    }
    return this.senseRuns[id];
  }
}
