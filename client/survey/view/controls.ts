import type { Filter } from "../../../server/protocol/survey-page";
import type { Action } from "../messages";
import { GIVEN_LABELS } from "./answer";
import { byId } from "./dom";
import type { Chart } from "./overview";
import type { ReviewView } from "./review";

const SEARCH_PAUSE_MS = 120;
const COMMAND_KEYS = new Map([
  ...GIVEN_LABELS.map((label, index) => [String(index + 1), label] as const),
  [" ", "agree"],
  ["Delete", "clear"],
  ["Backspace", "clear"],
  ["z", "undo"],
]);

/** Turns clicks and keys into calls on the view. */
export function connectControls(view: ReviewView): void {
  let pause: number | undefined;
  byId("search").addEventListener("input", () => {
    clearTimeout(pause);
    pause = window.setTimeout(() => view.setFilter(), SEARCH_PAUSE_MS);
  });
  byId("order").addEventListener("change", () => view.setFilter());
  byId("by").addEventListener("change", () => void view.splitBy(byId<HTMLSelectElement>("by").value || undefined));
  document.addEventListener("click", ({ target }) => click(view, target as HTMLElement));
  document.addEventListener("keydown", (event) => press(view, event) && event.preventDefault());
  window.addEventListener("focus", () => document.activeElement === document.body && byId("list").focus());
}

function click(view: ReviewView, target: HTMLElement): void {
  const data = target.closest<HTMLElement>("button, .answer")?.dataset ?? {};
  if (target.closest("#keys")) byId("list").focus();
  if (data.do) run(view, data.do);
  else if (data.filter) view.toggleFilter(JSON.parse(data.filter) as Filter);
  else if (data.clear) view.clearFilter(data.clear);
  else if (data.column) view.showQuestion(Number(data.column));
  else if (data.chart) view.showChart(data.chart as Chart);
  else if (data.index) {
    view.list.select(Number(data.index));
    void view.reveal(false);
  }
}

function run(view: ReviewView, command: string): void {
  const label = [...GIVEN_LABELS, "agree" as const, "clear" as const].find((one) => one === command);
  if (label) view.label(label);
  else if (command === "undo") view.undo();
  else view.host.act({ action: command } as Action);
}

/** Returns whether the key was ours. */
function press(view: ReviewView, event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const search = byId<HTMLInputElement>("search");
  if (event.altKey || ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey))) return false;
  if (key === "Escape") {
    search.value = "";
    view.setFilter(target === search ? undefined : {});
  }
  if (key === "Escape" || (target === search && (key === "Enter" || key === "ArrowDown"))) byId("list").focus();
  else if (target.matches("input, select")) return false;
  else if (key === "/") search.select();
  else if (target.matches("button") && key !== "z") return moveInChart(target, key);
  else return pressInList(view, key, event.repeat);
  return true;
}

function pressInList(view: ReviewView, key: string, isHeld: boolean): boolean {
  const { index, total, rowsInSight } = view.list;
  const moves = {
    ArrowDown: 1,
    j: 1,
    ArrowUp: -1,
    k: -1,
    PageDown: rowsInSight,
    PageUp: -rowsInSight,
    Home: -total,
    End: total,
  };
  const command = COMMAND_KEYS.get(key);
  if (key in moves) view.list.select(index + moves[key as keyof typeof moves]);
  else if (key === "Enter") void view.reveal(true);
  else if (!command) return false;
  // A key that is held down would label answers that nobody has read.
  else if (!isHeld) run(view, command);
  return true;
}

function moveInChart(button: HTMLElement, key: string): boolean {
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  const buttons = [...(button.closest('[role="group"]')?.querySelectorAll<HTMLElement>("button") ?? [])];
  if (step) buttons[buttons.indexOf(button) + step]?.focus();
  return step !== undefined;
}
