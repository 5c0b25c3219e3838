import { grown } from "./grown";
import type { Sense } from "./sense";
import { SIGNS } from "./signs";
import type { Term } from "./term";

/** A sense's share of its word's use is kept in thousandths, above the three bits of its part of speech. */
export const WHOLE_SHARE = 1000;

/**
 * A vocabulary's terms by id. What the rules ask most often is kept again in flat arrays, since following pointers
 * to objects all over the heap would take most of the time of reading.
 */
export class TermTable {
  readonly terms = [...SIGNS];
  traits = new Int32Array(1 << 10);
  /** The senses of every term that has been asked for them, and for each its share and part of speech. */
  readonly senses: Sense[] = [];
  sharesAndParts = new Int32Array(1 << 10);
  /** For each term, where its senses start, above three bits for their number. 0 until they are asked for. */
  private senseRuns = new Int32Array(1 << 10);

  add(term: Term, traits: number): void {
    term.id = this.terms.push(term) - 1;
    this.traits = grown(this.traits, this.terms.length);
    this.senseRuns = grown(this.senseRuns, this.terms.length);
    this.traits[term.id] = traits;
  }

  senseRunOf(id: number): number {
    return this.senseRuns[id] || this.listSenses(id);
  }

  private listSenses(id: number): number {
    const { senses } = this.terms[id];
    const start = this.senses.length;
    this.sharesAndParts = grown(this.sharesAndParts, start + senses.length);
    for (const sense of senses) {
      this.sharesAndParts[this.senses.push(sense) - 1] = (Math.round(WHOLE_SHARE * sense.share) << 3) | sense.part;
    }
    return (this.senseRuns[id] = (start << 3) | senses.length);
  }
}
