import { reshare } from "../blend";
import { regularForms } from "./inflect";
import type { PartOfSpeech } from "../forms";
import type { EnglishModel, ListedReading } from "../model/english";
import { plainEmoji, type WordName } from "../spelling";

/** The English spellings and nodes: the model's, and after them those that an overlay adds. */
export class Vocabulary {
  private readonly addedNodes: { lemma: string; pos: PartOfSpeech | null }[] = [];
  /** These take the place of the model's listings. */
  private readonly relisted = new Map<string, readonly ListedReading[]>();

  /** With `wordNetOnly`, the words that are in the model only because a built-in lexicon rates them are left out. */
  constructor(
    readonly model: EnglishModel,
    private readonly wordNetOnly: boolean,
  ) {}

  get nodeCount(): number {
    return this.model.nodeCount + this.addedNodes.length;
  }

  lemmaOf(node: number): string {
    const { model } = this;
    return node < model.nodeCount ? model.lemmaOf(node) : this.addedNodes[node - model.nodeCount].lemma;
  }

  posOf(node: number): PartOfSpeech | null {
    const { model } = this;
    return node < model.nodeCount ? model.posOf(node) : this.addedNodes[node - model.nodeCount].pos;
  }

  listingsOf(spelling: string): readonly ListedReading[] {
    const exact = this.exactly(spelling);
    if (exact.length > 0 || !/[^!-~]/.test(spelling)) return exact;
    if (spelling.includes(" ")) return this.inflectedPhrase(spelling);
    // An emoji joined to a sign, such as "facepalm" and "male", is read by its first part.
    const plain = plainEmoji(spelling);
    const bare = plain
      .replace(/\u200d.*/s, "")
      .normalize("NFD")
      .replace(/(?<=[a-z])\p{M}+/gu, "");
    const listed = this.exactly(plain);
    return listed.length > 0 ? listed : this.exactly(bare);
  }

  /** The listings that a name covers: those of which it is the lemma, and those of which it is only a form. */
  listingsNamed({ word, pos }: WordName): { lemmas: ListedReading[]; forms: ListedReading[] } {
    const listings = this.listingsOf(word).filter(({ node }) => !pos || (this.posOf(node) ?? pos) === pos);
    return {
      lemmas: listings.filter(({ inflection }) => inflection === "base"),
      forms: listings.filter(({ inflection }) => inflection !== "base"),
    };
  }

  /** The listings of this very spelling, with no allowance for how it is written. */
  exactly(spelling: string): readonly ListedReading[] {
    const relisted = this.relisted.size > 0 ? this.relisted.get(spelling) : undefined;
    if (relisted) return relisted;
    const listings = this.model.listingsOf(spelling);
    if (!this.wordNetOnly) return listings;
    const kept = listings.filter(({ node }) => this.model.posOf(node) !== null);
    return kept.length === listings.length ? listings : evenOut(kept);
  }

  /** Adds a node that no spelling reads as yet. */
  addNode(lemma: string, pos: PartOfSpeech | null): number {
    this.addedNodes.push({ lemma, pos });
    return this.nodeCount - 1;
  }

  relist(spelling: string, listings: readonly ListedReading[]): void {
    this.relisted.set(spelling, evenOut(listings));
  }

  /** Adds a word or phrase, or a part of speech to one that is listed. */
  addWord(lemma: string, pos: PartOfSpeech | null): number {
    const node = this.addNode(lemma, pos);
    this.relist(lemma, [...this.exactly(lemma), { node, inflection: "base", share: 1 }]);
    return node;
  }

  /** Lists the regular forms of an added word, where they are not words or names in their own right. */
  addForms(node: number): void {
    const [lemma, pos] = [this.lemmaOf(node), this.posOf(node)];
    if (!/^[a-z][a-z-]{2,}$/.test(lemma)) return;
    const forms = (pos ? [pos] : (["n", "v"] as const)).flatMap((each) => regularForms(lemma, each));
    for (const { spelling, inflection } of forms) {
      if (this.exactly(spelling).length === 0) this.relist(spelling, [{ node, inflection, share: 1 }]);
    }
  }

  /** A verb inflects at its first word ("gave up"), and a noun at its last ("red flags"). */
  private inflectedPhrase(phrase: string): readonly ListedReading[] {
    const words = phrase.split(" ");
    const found: ListedReading[] = [];
    for (const pos of ["v", "n"] as const) {
      const place = pos === "v" ? 0 : words.length - 1;
      for (const { node, inflection } of this.exactly(words[place])) {
        if (inflection === "base" || (this.posOf(node) ?? pos) !== pos) continue;
        for (const listing of this.exactly(words.with(place, this.lemmaOf(node)).join(" ")))
          if ((this.posOf(listing.node) ?? pos) === pos) found.push({ ...listing, inflection });
      }
    }
    return found.length > 0 ? evenOut(found) : found;
  }
}

function evenOut(listings: readonly ListedReading[]): ListedReading[] {
  const shared = Array.from(reshare(listings), ({ node, inflection, share }) => ({ node, inflection, share }));
  return shared.sort((a, b) => b.share - a.share);
}
