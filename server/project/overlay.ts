import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../common/input-error";
import { readTextFile } from "../host/read";
import { LANGUAGES } from "../languages/registry";
import { type LineProblem, type Problem, problemOf } from "../lexicon/overlay/fields";
import { type LinkFile, parseLinkFile } from "../lexicon/overlay/link-file";
import type { Overlay } from "../lexicon/overlay/overlay";
import { doubtsAbout } from "../lexicon/overlay/word-doubts";
import { parseWordFile } from "../lexicon/overlay/word-file";
import { DICTIONARIES_FOLDER, readDictionaries } from "./dictionaries";
import { findProjectFolder, LINKS_FILE, possibleProjectFolders, userFolder, WORDS_FILE } from "./folders";

export interface OverlayOptions {
  /** The file or folder being read, whose nearest `.tonewalk/` applies. Without it, only the user's folder does. */
  readonly near?: string;
  readonly words?: string;
  readonly seeds?: string;
  readonly links?: string;
  readonly steps?: number;
}

export interface OverlayReading {
  readonly overlay: Overlay;
  readonly problems: readonly Problem[];
  /** The files, there or not, a change to which may change the overlay. */
  readonly files: readonly string[];
}

/** A file with more bad lines than this is something else, and the first of them say so. */
const MOST_PROBLEMS = 50;

/**
 * Reads the user's folder, then the project's, then the files named. A named file that cannot be read throws; any
 * other fault is a problem, and the rest still loads.
 */
export function readOverlay({ near, words, seeds, links, steps }: OverlayOptions = {}): OverlayReading {
  const project = near === undefined ? undefined : findProjectFolder(near);
  const allFolders = [...new Set([resolve(userFolder()), project ?? []].flat())];
  // Bilingual lists hold no labels, so they alone outlast `seeds`.
  const lists = allFolders.map(readDictionaries);
  const folders = seeds === undefined ? allFolders : [];
  const problems: Problem[] = lists.flatMap((list) => list.problems);

  function read<Parsed extends { problems: readonly LineProblem[] }>(
    standardName: string,
    named: readonly (string | undefined)[],
    parse: (text: string) => Parsed,
  ): (Parsed & { file: string })[] {
    const standard = folders.map((folder) => join(folder, standardName)).filter((file) => existsSync(file));
    return [...standard, ...named.filter((file) => file !== undefined)].flatMap((file) => {
      try {
        const parsed = parse(readTextFile(file, { lossy: true }));
        for (const problem of parsed.problems.slice(0, MOST_PROBLEMS)) problems.push({ ...problem, file });
        return { ...parsed, file };
      } catch (error) {
        if (!(error instanceof InputError) || named.includes(file)) throw error;
        problems.push(problemOf(error, file));
        return [];
      }
    });
  }

  const dictionaries = lists.flatMap((list) => list.dictionaries);
  const languages = [...new Set([...LANGUAGES, ...dictionaries.map(({ language }) => language)])];
  const wordFiles = read(WORDS_FILE, [seeds, words], (text) => {
    const { entries, problems } = parseWordFile(text);
    return { entries, problems: [...problems, ...doubtsAbout(text, entries, languages)] };
  });
  const overlay: Overlay = {
    entries: wordFiles.flatMap(({ entries, file }) => entries.map((entry) => ({ ...entry, file }))),
    replacesSeeds: seeds !== undefined,
    links: read(LINKS_FILE, [links], parseLinksOnce).flatMap((parsed) => parsed.links),
    dictionaries,
    steps,
  };

  const possible = near === undefined || seeds !== undefined ? [] : possibleProjectFolders(near);
  const watched = new Set([...folders, ...(project ? possible.slice(0, possible.indexOf(project)) : possible)]);
  const files = [
    ...[...watched].flatMap((folder) =>
      [WORDS_FILE, LINKS_FILE, DICTIONARIES_FOLDER].map((name) => join(folder, name)),
    ),
    ...lists.flatMap((list) => list.files),
    ...[seeds, words, links].filter((file) => file !== undefined),
  ];
  return { overlay, problems, files: [...new Set(files)] };
}

/** The editor reads every file again when any changes, and a links file may have 100,000 lines. */
const parsedLinks: { text: string; parsed: LinkFile }[] = [];
const REMEMBERED_LINK_FILES = 3;

function parseLinksOnce(text: string): LinkFile {
  const place = parsedLinks.findIndex((known) => known.text === text);
  parsedLinks.unshift(place < 0 ? { text, parsed: parseLinkFile(text) } : parsedLinks.splice(place, 1)[0]);
  parsedLinks.splice(REMEMBERED_LINK_FILES);
  return parsedLinks[0].parsed;
}
