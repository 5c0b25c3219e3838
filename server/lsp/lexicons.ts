import { type Stats, unwatchFile, watchFile } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { openLexicon, openLexiconInBackground } from "../lexicon/open";
import { type OverlayReading, type Problem, readOverlay } from "../lexicon/overlay";
import { Analyser } from "../text/analyser";

/** Polling sees files that do not exist yet, files that are replaced, and files on any kind of disk. */
const POLL_MS = 200;
const FOLDERS_WATCHED = 32;

interface Folder {
  words: OverlayReading;
  /** For `words`, once it is solved. */
  latest: Promise<Analyser>;
  /** The one in use, which is the old one while a new one is being solved. */
  current: Promise<Analyser>;
}

export interface LexiconEvents {
  changed(): void;
  /** All the bad lines in the word files in use. */
  problems(problems: readonly Problem[]): void;
  failed(error: unknown): void;
}

/** An analyser for each folder in recent use, kept up to date with the word files that apply there. */
export class Lexicons {
  private readonly folders = new LRUCache<string, Folder>({ max: FOLDERS_WATCHED });
  private watched = new Set<string>();

  constructor(private readonly events: LexiconEvents) {}

  /** With no folder, only the user's own words apply. */
  analyserFor(path = ""): Promise<Analyser> {
    let folder = this.folders.get(path);
    if (!folder) {
      const words = readOverlay({ near: path || undefined });
      const latest = this.open(words);
      this.folders.set(path, (folder = { words, latest, current: latest }));
      this.watch();
    }
    return folder.current;
  }

  /** Reads the word files again, and resolves once whatever changed is solved and in use. */
  async reload(): Promise<void> {
    const folders = [...this.folders.entries()];
    for (const [path, folder] of folders) {
      const words = readOverlay({ near: path || undefined });
      folder.latest = this.open(words);
      folder.words = words;
    }
    this.watch();
    await Promise.all(
      folders.map(async ([, folder]) => {
        const { latest } = folder;
        await latest;
        if (folder.latest === latest) folder.current = latest;
      }),
    );
    this.events.changed();
  }

  /** Folders with the same words share one lexicon. */
  private open({ overlay }: OverlayReading): Promise<Analyser> {
    const twin = this.folders.find(({ words }) => isDeepStrictEqual(words.overlay, overlay));
    if (twin) return twin.latest;
    return openLexiconInBackground(overlay).then(
      (lexicon) => new Analyser(lexicon),
      (error: unknown) => {
        this.events.failed(error);
        return new Analyser(openLexicon());
      },
    );
  }

  private watch(): void {
    const all = [...this.folders.values()].map(({ words }) => words);
    const wanted = new Set(all.flatMap(({ files }) => files));
    for (const file of this.watched) if (!wanted.has(file)) unwatchFile(file, this.noticed);
    for (const file of wanted) {
      if (!this.watched.has(file)) watchFile(file, { interval: POLL_MS, persistent: false }, this.noticed);
    }
    this.watched = wanted;
    this.events.problems(all.flatMap(({ problems }) => problems));
  }

  private readonly noticed = (now: Stats, before: Stats): void => {
    // Node also calls once for a file that is missing from the start.
    if (now.ctimeMs !== 0 || before.ctimeMs !== 0) this.reload().catch((error: unknown) => this.events.failed(error));
  };
}
