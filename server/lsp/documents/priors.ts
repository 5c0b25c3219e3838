import type { Language } from "../../languages/registry";
import type { Analyser } from "../../text/analyser";
import { documentPriors } from "../../text/language/priors";
import type { ProseDocument } from "./document";
import type { Paragraph } from "./section";

interface LanguageNote {
  /** What the paragraph shows on its own. */
  readonly shown: Language | undefined;
  /** Its prior, as of one revision of the document. */
  prior?: Language;
  revision?: number;
}

/** The language of each paragraph's surroundings, found by looking no further than the nearest sure paragraph. */
export class Priors {
  private readonly notes = new WeakMap<Paragraph, LanguageNote>();

  constructor(
    private readonly document: ProseDocument,
    readonly analyser: Analyser,
  ) {}

  of(paragraph: Paragraph): Language {
    const known = this.knownOf(paragraph);
    if (known) return known;
    const above = this.run(paragraph, -1).reverse();
    const run = this.knownOf(above[0]) ? above : [...above, ...this.run(paragraph, 1).slice(1)];
    const priors = documentPriors(run.map((one) => this.knownOf(one)));
    const { revision } = this.document;
    run.forEach((one, place) => Object.assign(this.noteOn(one), { prior: priors[place], revision }));
    return priors[above.length - 1];
  }

  /** From a paragraph to the first whose prior is known, or to the document's end. */
  private run(from: Paragraph, step: -1 | 1): Paragraph[] {
    const run = [];
    for (let one: Paragraph | undefined = from; one; one = this.document.beside(one, step)) {
      run.push(one);
      if (this.knownOf(one)) break;
    }
    return run;
  }

  private knownOf(paragraph: Paragraph): Language | undefined {
    const { shown, prior, revision } = this.noteOn(paragraph);
    return shown ?? (revision === this.document.revision ? prior : undefined);
  }

  private noteOn(paragraph: Paragraph): LanguageNote {
    let note = this.notes.get(paragraph);
    if (!note) this.notes.set(paragraph, (note = { shown: this.analyser.languageOf(paragraph.prose.text) }));
    return note;
  }
}
