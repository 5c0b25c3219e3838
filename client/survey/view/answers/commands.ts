import type { Workbench } from "../workbench";
import { LABEL_NAMES } from "./answer";
import { GIVEN_LABELS } from "./labelling";

const PAGE = 8;

/** Something to do to the selected answer, by key or by its button under the list. */
export interface AnswerCommand {
  /** As `KeyboardEvent.key` has it, in lower case. */
  readonly keys: readonly string[];
  readonly cap: string;
  readonly title: string;
  readonly run: () => void;
  readonly isOffered: boolean;
}

export function answerCommands({ view, labelling, open }: Workbench): AnswerCommand[] {
  const { theme } = view.place.filter;
  const isYours = labelling.shownAt(labelling.index)?.by === "analyst";
  const hasThemes = view.overview?.findings.stage !== "provisional";
  const command = (cap: string, keys: string[], title: string, run: () => void, isOffered = true) => ({
    cap,
    keys,
    title,
    run,
    isOffered,
  });
  return [
    ...GIVEN_LABELS.map((label, place) =>
      command(`${place + 1}`, [`${place + 1}`], LABEL_NAMES[label], () => labelling.label(label)),
    ),
    command("Space", [" "], "Agree", () => labelling.label("agree"), !isYours),
    command("Del", ["delete", "backspace"], "Clear", () => labelling.label("clear"), isYours),
    ...(hasThemes ? [command("T", ["t"], "Themes", () => open({ kind: "code" }))] : []),
    ...(theme ? [command("X", ["x"], "Not this theme", () => labelling.code(theme, false, true))] : []),
    command("Z", ["z"], "Undo", () => labelling.undo(), view.overview?.canUndo ?? false),
  ];
}

/** Returns whether the key was ours. No key acts on an answer that is out of sight. */
export function pressKey(bench: Workbench, event: KeyboardEvent): boolean {
  const { view, labelling } = bench;
  const [target, key] = [event.target as Element, event.key.toLowerCase()];
  if (event.defaultPrevented || event.altKey || target.closest("dialog, input, select")) return false;
  if ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey)) return false;
  if (key === "/") {
    view.move({ showsAnswers: true });
    // The box may be out of sight until the view has been drawn again.
    queueMicrotask(() => document.querySelector<HTMLInputElement>("#search")?.select());
    return true;
  }
  const isOnButton = target.closest("button, .chart") !== null;
  if (key !== "z" && !document.getElementById("list")?.offsetParent) return false;
  if (isOnButton && (key === " " || key === "enter")) return false;
  const { length } = view.list;
  const moves = new Map(
    Object.entries({
      arrowdown: 1,
      j: 1,
      arrowup: -1,
      k: -1,
      pagedown: PAGE,
      pageup: -PAGE,
      home: -length,
      end: length,
    }),
  );
  const [move, command] = [moves.get(key), answerCommands(bench).find(({ keys }) => keys.includes(key))];
  if (move !== undefined) labelling.step(move);
  else if (key === "enter") labelling.reveal(true);
  else if (key === "escape") view.relist({ filter: {}, search: "" });
  else if (!command) return false;
  // A key that is held down would label answers that nobody has read.
  else if (!event.repeat) command.run();
  return true;
}
