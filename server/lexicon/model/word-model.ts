import { ENGLISH_FILE, EnglishModel, PHRASES_FILE, type PhraseSections } from "./english";
import { type ModelBytes, SectionFile, type Sections } from "./sections";

/** The built graphs and their solved times. Each file is opened when it is first asked for. */
export class WordModel {
  private readonly files = new Map<string, unknown>();
  private openEnglish?: EnglishModel;

  constructor(private readonly open: (name: string) => ModelBytes) {}

  get english(): EnglishModel {
    return (this.openEnglish ??= new EnglishModel(this.file(ENGLISH_FILE), () =>
      this.file<PhraseSections>(PHRASES_FILE),
    ));
  }

  file<T extends Sections<T>>(name: string): SectionFile<T> {
    if (!this.files.has(name)) this.files.set(name, new SectionFile<T>(this.open(name)));
    return this.files.get(name) as SectionFile<T>;
  }
}
