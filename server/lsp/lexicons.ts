import { type Stats, unwatchFile, watchFile } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { openLexicon, openLexiconInBackground } from "../lexicon/open";
import { type OverlayReading, type Problem, readOverlay } from "../lexicon/overlay";
import { findProjectFolder, possibleProjectFolders } from "../lexicon/project";
import { Analyser } from "../text/analyser";

/** Polling sees files that do not exist yet, files that are replaced, and files on any kind of disk. */
const POLL_MS = 200;
const FOLDERS_WATCHED = 32;

/** The words of one `.tonewalk/` or, under the key "", those of the user alone. */
interface Project {
  readonly words: OverlayReading;
  /** For `words`, once it is solved. */
  readonly latest: Promise<Analyser>;
  /** The one in use, which is the old one while a new one is being solved. */
  current: Promise<Analyser>;
}

export interface LexiconEvents {
  changed(): void;
  /** All the bad lines in the word files in use. */
  problems(problems: readonly Problem[]): void;
  failed(error: unknown): void;
}

function projectOf(folder: string): string {
  return (folder !== "" && findProjectFolder(folder)) || "";
}

/** An analyser for each folder in recent use, kept up to date with the word files that apply there. */
export class Lexicons {
  /** Each folder's project. */
  private readonly folders = new LRUCache<string, string>({ max: FOLDERS_WATCHED });
  private projects = new Map<string, Project>();
  private watched = new Set<string>();

  constructor(private readonly events: LexiconEvents) {}

  /** With no folder, only the user's own words apply. */
  analyserFor(folder = ""): Promise<Analyser> {
    const known = this.folders.get(folder);
    if (known !== undefined) return this.projectAt(known).current;
    const key = projectOf(folder);
    const { current } = this.projectAt(key);
    this.folders.set(folder, key);
    this.watch();
    return current;
  }

  /** Reads the word files again, and resolves once whatever changed is solved and in use. */
  async reload(): Promise<void> {
    const old = this.projects;
    this.projects = new Map();
    for (const [folder, oldKey] of [...this.folders.rentries()] as [string, string][]) {
      const key = projectOf(folder);
      this.projectAt(key, old.get(key) ?? old.get(oldKey));
      this.folders.set(folder, key);
    }
    this.watch();
    const takeIntoUse = async (project: Project) => {
      await project.latest;
      project.current = project.latest;
    };
    await Promise.all([...this.projects.values()].map(takeIntoUse));
    this.events.changed();
  }

  private projectAt(key: string, before?: Project): Project {
    let project = this.projects.get(key);
    if (!project) {
      const words = readOverlay({ near: key === "" ? undefined : dirname(key) });
      const latest =
        before && isDeepStrictEqual(before.words.overlay, words.overlay) ? before.latest : this.solve(words);
      this.projects.set(key, (project = { words, latest, current: before?.current ?? latest }));
    }
    return project;
  }

  private async solve({ overlay }: OverlayReading): Promise<Analyser> {
    try {
      return new Analyser(await openLexiconInBackground(overlay));
    } catch (error) {
      this.events.failed(error);
      return new Analyser(openLexicon());
    }
  }

  /** Watches the files of the projects still in use, and each place where a nearer project could appear. */
  private watch(): void {
    const inUse = new Set(this.folders.values());
    for (const key of this.projects.keys()) if (!inUse.has(key)) this.projects.delete(key);
    const readings = [...this.projects.values()].map(({ words }) => words);
    const wanted = new Set(readings.flatMap(({ files }) => files));
    for (const [folder, key] of this.folders.entries()) {
      for (const possible of folder === "" ? [] : possibleProjectFolders(folder)) {
        if (possible === key) break;
        wanted.add(possible);
      }
    }
    for (const file of this.watched) if (!wanted.has(file)) unwatchFile(file, this.noticed);
    for (const file of wanted) {
      if (!this.watched.has(file)) watchFile(file, { interval: POLL_MS, persistent: false }, this.noticed);
    }
    this.watched = wanted;
    this.events.problems(readings.flatMap(({ problems }) => problems));
  }

  private readonly noticed = (now: Stats, before: Stats): void => {
    // Node also calls once for a file that is missing from the start.
    if (now.ctimeMs !== 0 || before.ctimeMs !== 0) this.reload().catch((error: unknown) => this.events.failed(error));
  };
}
