import { LRUCache } from "lru-cache";
import type { Connection } from "vscode-languageserver";
import type { Reader } from "../context";
import type { Lexicons } from "./lexicons";
import type { Places } from "./places";
import { readSettings } from "./settings";

const URIS_REMEMBERED = 200;

/** Brings together the settings and the lexicon that apply at each URI. */
export class Readers {
  /** The client answers `workspace/configuration`. */
  canAsk = false;
  private sent: unknown;
  private readonly sections = new LRUCache<string, Promise<unknown>>({ max: URIS_REMEMBERED });
  private readonly readers = new LRUCache<string, Reader>({ max: URIS_REMEMBERED });
  private readonly previews = new Map<string, number>();

  constructor(
    private readonly connection: Connection,
    private readonly lexicons: Lexicons,
    private readonly places: Places,
    private readonly complain: (message: string) => void,
  ) {}

  async for(uri: string): Promise<Reader> {
    const asked = this.sectionFor(uri);
    const isNew = !this.readers.has(uri);
    const [section, analyser] = await Promise.all([asked, this.lexicons.analyserFor(this.places.folderOf(uri), isNew)]);
    if (this.sections.has(uri) && this.sections.peek(uri) !== asked) return this.for(uri);
    const { settings: stored, complaints } = readSettings(section, analyser.lexicon.languages);
    complaints.forEach(this.complain);
    const gamma = this.previews.get(uri);
    const settings = gamma === undefined ? stored : { ...stored, gamma, enabled: true };
    let reader = this.readers.get(uri);
    if (reader?.analyser !== analyser || JSON.stringify(reader.settings) !== JSON.stringify(settings)) {
      const options = { gamma: settings.gamma, language: settings.language };
      this.readers.set(uri, (reader = { lexicon: analyser.lexicon, analyser, settings, options }));
    }
    return reader;
  }

  /** Takes the `tonewalk` section that a client has sent, if any, and forgets those that it was asked for. */
  configure(section: unknown): void {
    this.sent = section ?? this.sent;
    this.sections.clear();
  }

  preview(uri: string, gamma: number | null): void {
    if (gamma === null) this.previews.delete(uri);
    else this.previews.set(uri, gamma);
  }

  forget(uri: string): void {
    for (const store of [this.sections, this.readers, this.previews]) store.delete(uri);
  }

  private sectionFor(scopeUri: string): Promise<unknown> {
    let section = this.sections.get(scopeUri);
    if (!section) {
      const asked = this.canAsk ? this.connection.workspace.getConfiguration({ scopeUri, section: "tonewalk" }) : null;
      const otherwise = () => this.sent;
      section = Promise.resolve(asked).then((answer: unknown) => answer ?? otherwise(), otherwise);
      this.sections.set(scopeUri, section);
    }
    return section;
  }
}
