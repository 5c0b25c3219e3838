import type { GivenLabel, ListedAnswer } from "../../../server/protocol/survey";
import { badge, formatCount, html, LABEL_NAMES, markedText, type Markup } from "../../../server/protocol/survey-page";
import { byId, draw } from "./dom";

/** In the order of their keys, from 1. */
export const GIVEN_LABELS: readonly GivenLabel[] = ["positive", "neutral", "negative", "none"];
const SOURCES = { walk: "", learned: "learned", analyst: "✓ yours" };

export function answerRow(answer: ListedAnswer): Markup {
  const { label, mixed, by, row } = answer;
  const tags = [mixed && "mixed", SOURCES[by]].filter(Boolean).join(" · ");
  return html`${badge(label)}<span class="spoken">${LABEL_NAMES[label]}:</span>
    <span class="text" dir="auto">${textOf(answer)}</span>
    <small><span>${formatCount(row)}</span><span>${tags}</span></small>`;
}

/** The selected answer in full, with what can be done to it. */
export function drawDetail(answer: ListedAnswer | undefined, canUndo: boolean): void {
  draw(byId("detail"), answer ? detailOf(answer) : html``);
  const key = (name: string, command: string, title: string, isEnabled: boolean, isOn?: boolean) =>
    html`<button
      data-do="${command}"
      tabindex="-1"
      ${!isEnabled && html`disabled`}
      ${isOn !== undefined && html`aria-pressed="${String(isOn)}"`}
    >
      <kbd>${name}</kbd>${title}
    </button>`;
  const isYours = answer?.by === "analyst";
  draw(
    byId("keys"),
    html`${GIVEN_LABELS.map((label, index) =>
      key(
        String(index + 1),
        label,
        label === "none" ? "No answer" : LABEL_NAMES[label],
        answer !== undefined,
        isYours && answer.label === label,
      ),
    )}
    ${isYours ? key("Del", "clear", "Clear", true) : key("Space", "agree", "Agree", answer !== undefined)}
    ${key("Z", "undo", "Undo", canUndo)}`,
  );
}

function detailOf(answer: ListedAnswer): Markup {
  const { label, score, mixed, by, row, group } = answer;
  const source = {
    walk: `score ${score.toFixed(2).replace("-", "−")}`,
    learned: "learned from your labels",
    analyst: "your label",
  };
  const facts = [mixed && "mixed", source[by], `response ${formatCount(row)}`, group].filter(Boolean).join(" · ");
  return html`<div class="name">
      ${badge(label)} <strong>${LABEL_NAMES[label]}</strong> <span class="quiet">· ${facts}</span>
    </div>
    <div class="text" dir="auto">${textOf(answer)}</div>`;
}

function textOf({ text, marks }: ListedAnswer): Markup {
  return text.trim() === "" ? html`<span class="quiet">(blank)</span>` : markedText(text, marks);
}
