import { type Stats, unwatchFile, watchFile } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { openLexicon, openLexiconInBackground } from "../../host/lexicon";
import type { Problem } from "../../lexicon/overlay/fields";
import type { Overlay } from "../../lexicon/overlay/overlay";
import { type OverlayReading, readOverlay } from "../../project/overlay";
import { findProjectFolder, possibleProjectFolders } from "../../project/folders";
import { type Excuses, excuseFiles, readExcuses } from "../../project/excuses";
import { Analyser } from "../../text/analyser";

/** Polling sees files that do not exist yet, files that are replaced, and files on any kind of disk. */
const POLL_MS = 200;
const FOLDERS_WATCHED = 32;

/** The words of one `.tonewalk/` or, under the key "", those of the user alone. */
interface Project {
  readonly words: OverlayReading;
  readonly excuses: Excuses;
  /** For `words`. It is not solved until it is wanted. */
  latest?: Promise<Analyser>;
  /** The last one that was solved, which may be for older words. */
  solved?: Analyser;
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

function nearOf(project: string): string | undefined {
  return project === "" ? undefined : dirname(project);
}

/** An analyser for each folder in recent use, kept up to date with the word files that apply there. */
export class Lexicons {
  /** Each folder's project. */
  private readonly folders = new LRUCache<string, string>({ max: FOLDERS_WATCHED });
  private projects = new Map<string, Project>();
  private queue = Promise.resolve();
  private watched = new Set<string>();

  constructor(private readonly events: LexiconEvents) {}

  /**
   * With no folder, only the user's own words apply. While changed words are being solved, a caller that will not
   * wait gets the old analyser, and `changed` is called once there is a new one.
   */
  analyserFor(folder: string | undefined, wait: boolean): Promise<Analyser> {
    const project = this.projectFor(folder);
    const latest = this.latestOf(project);
    return wait || !project.solved ? latest : Promise.resolve(project.solved);
  }

  /** The same object, until their files say something else. */
  excusesFor(folder: string | undefined): Excuses {
    return this.projectFor(folder).excuses;
  }

  /** Reads the word files again, and resolves once those of the folder last used are solved. */
  async reload(): Promise<void> {
    const old = this.projects;
    this.projects = new Map();
    let lastUsed: Project | undefined;
    for (const [folder, oldKey] of [...this.folders.rentries()] as [string, string][]) {
      const key = projectOf(folder);
      lastUsed = this.projectAt(key, old.get(key) ?? old.get(oldKey));
      this.folders.set(folder, key);
    }
    this.watch();
    if (lastUsed) await this.latestOf(lastUsed);
    this.events.changed();
  }

  private projectFor(folder = ""): Project {
    const known = this.folders.get(folder);
    const key = known ?? projectOf(folder);
    const project = this.projectAt(key);
    if (known === undefined) {
      this.folders.set(folder, key);
      this.watch();
    }
    return project;
  }

  private projectAt(key: string, before?: Project): Project {
    let project = this.projects.get(key);
    if (!project) {
      const near = nearOf(key);
      const words = readOverlay({ near });
      const read = readExcuses(excuseFiles(near), (error) => this.events.failed(error));
      const excuses = before && isDeepStrictEqual(before.excuses.keys, read.keys) ? before.excuses : read;
      const isSame = before && isDeepStrictEqual(before.words.overlay, words.overlay);
      project = { words, excuses, solved: before?.solved };
      if (isSame && before.latest) void this.adopt(project, before.latest);
      this.projects.set(key, project);
    }
    return project;
  }

  /** Projects with the same words share one lexicon. Others are solved one at a time, as each takes a thread. */
  private latestOf(project: Project): Promise<Analyser> {
    if (project.latest) return project.latest;
    const { overlay } = project.words;
    const twin = [...this.projects.values()].find(
      ({ latest, words }) => latest && isDeepStrictEqual(words.overlay, overlay),
    );
    const solving = twin?.latest ?? this.queue.then(() => this.solve(overlay));
    this.queue = Promise.allSettled([this.queue, solving]).then(() => undefined);
    return this.adopt(project, solving);
  }

  private adopt(project: Project, solving: Promise<Analyser>): Promise<Analyser> {
    const takeIntoUse = (analyser: Analyser) => {
      const old = project.solved;
      project.solved = analyser;
      if (old && old !== analyser) this.events.changed();
    };
    // A failure is for whoever waits on it to report.
    solving.then(takeIntoUse, () => undefined);
    return (project.latest = solving);
  }

  private async solve(overlay: Overlay): Promise<Analyser> {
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
    for (const key of inUse) for (const file of excuseFiles(nearOf(key))) wanted.add(file);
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
