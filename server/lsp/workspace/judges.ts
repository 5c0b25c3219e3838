import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import type { Connection } from "vscode-languageserver";
import type { Judges } from "../context";
import type { Encoders, EncoderState } from "./encoders";
import type { Lexicons } from "./lexicons";
import type { Messenger } from "./messenger";
import type { Places } from "./places";
import { readSettings } from "./settings";

const URIS_REMEMBERED = 200;

interface Suppliers {
  readonly connection: Connection;
  readonly lexicons: Lexicons;
  readonly encoders: Encoders;
  readonly places: Places;
  readonly messenger: Messenger;
}

/** Brings together the settings, the words and the sentence model that apply at each URI. */
export class JudgesByUri {
  /** The client answers `workspace/configuration`. */
  canAsk = false;
  private sent: unknown;
  private readonly sections = new LRUCache<string, Promise<unknown>>({ max: URIS_REMEMBERED });
  private readonly judges = new LRUCache<string, Judges>({ max: URIS_REMEMBERED });
  private readonly previews = new Map<string, number>();

  constructor(private readonly suppliers: Suppliers) {}

  async for(uri: string): Promise<Judges> {
    const { lexicons, encoders, places, messenger } = this.suppliers;
    const asked = this.sectionFor(uri);
    const isNew = !this.judges.has(uri);
    const [section, analyser] = await Promise.all([asked, lexicons.analyserFor(places.folderOf(uri), isNew)]);
    const { lexicon } = analyser;
    const { settings: stored, complaints } = readSettings(section, lexicon.languages);
    const model: EncoderState = stored.quick ? {} : await encoders.at(places.modelFolder(stored.model, uri));
    if (this.sections.has(uri) && this.sections.peek(uri) !== asked) return this.for(uri);
    for (const complaint of complaints) messenger.warnOnce(complaint);
    const gamma = this.previews.get(uri);
    const settings = gamma === undefined ? stored : { ...stored, gamma, enabled: true };
    const { isExcused } = lexicons.excusesFor(places.folderOf(uri));
    const known = this.judges.get(uri);
    const isSame =
      known?.analyser === analyser &&
      known.isExcused === isExcused &&
      known.encoder === model.encoder &&
      known.encoderFault === model.encoderFault &&
      isDeepStrictEqual(known.settings, settings);
    if (isSame) return known;
    const options = { gamma: settings.gamma, language: settings.language };
    const judges = { lexicon, analyser, settings, options, isExcused, ...model };
    this.judges.set(uri, judges);
    return judges;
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
    for (const store of [this.sections, this.judges, this.previews]) store.delete(uri);
  }

  private sectionFor(scopeUri: string): Promise<unknown> {
    let section = this.sections.get(scopeUri);
    if (!section) {
      const { workspace } = this.suppliers.connection;
      const asked = this.canAsk ? workspace.getConfiguration({ scopeUri, section: "tonewalk" }) : null;
      const otherwise = () => this.sent;
      section = Promise.resolve(asked).then((answer: unknown) => answer ?? otherwise(), otherwise);
      this.sections.set(scopeUri, section);
    }
    return section;
  }
}
