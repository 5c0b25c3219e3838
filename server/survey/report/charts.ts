import type { Label, Polarity } from "../../walk/verdict";
import { TONES } from "../answers/answer";
import { type Counts, formatCount, formatShare, judgedIn, type QuestionSummary } from "../findings/summary";
import type { Term } from "../themes/terms";
import { html, type Markup } from "./markup";

/** The answers that a part of a chart stands for. */
export interface Filter {
  readonly label?: keyof Counts | "corrected";
  readonly term?: Omit<Term, "id">;
  readonly group?: string;
}

/** Wraps a part of a chart: in the view as a button that filters, and in the report as plain text. */
export type Part = (className: string, filter: Filter, content: Markup) => Markup;

export const LABEL_NAMES: Record<NonNullable<Filter["label"]>, string> = {
  positive: "Positive",
  neutral: "Neutral",
  negative: "Negative",
  mixed: "Mixed",
  none: "Blank or no answer",
  unsupported: "Unsupported language",
  corrected: "Labelled by you",
};
const SIGNS = { positive: "+", neutral: "=", negative: "−", mixed: "±", none: "/", unsupported: "?" };

/** A label's sign, so that no label is told by colour alone. */
export function badge(label: keyof Counts): Markup {
  return html`<span class="badge ${label}" aria-hidden="true">${SIGNS[label]}</span>`;
}

/** `scale` is the count that would fill the whole width. */
export function bar(counts: Record<Label, number>, scale = judgedIn(counts)): Markup {
  const description = TONES.map((label) => `${formatCount(counts[label])} ${label}`).join(", ");
  const segments = TONES.filter((label) => counts[label] > 0).map(
    (label) => html`<span class="${label}" style="width:${((100 * counts[label]) / scale).toFixed(2)}%"></span>`,
  );
  return html`<span class="bar" role="img" aria-label="${description}" title="${description}">${segments}</span>`;
}

export function legend({ counts }: QuestionSummary, part: Part): Markup {
  const judged = judgedIn(counts);
  const tile = (label: Label) =>
    html`<strong>${formatShare(counts[label], judged)}</strong>
      <span>${badge(label)} ${LABEL_NAMES[label]}</span>
      <small>${formatCount(counts[label])} of ${formatCount(judged)}</small>`;
  const aside = (["mixed", "none", "unsupported"] as const).filter((label) => counts[label] > 0);
  const phrase = { mixed: "of these mixed", none: "blank or no answer", unsupported: "in an unsupported language" };
  return html`<div class="tiles">${TONES.map((label) => part("tile", { label }, tile(label)))}</div>
    <div class="aside">
      ${aside.map((label) => part("note", { label }, html`${badge(label)} ${formatCount(counts[label])} ${phrase[label]}`))}
    </div>`;
}

export function driverChart({ drivers }: QuestionSummary, part: Part): Markup {
  const most = Math.max(1, ...[...drivers.positive, ...drivers.negative].map(({ count }) => count));
  const side = (label: Polarity, title: string) => {
    const lines = drivers[label].map(({ kind, text, count }) => {
      const length = bar({ positive: 0, neutral: 0, negative: 0, [label]: count }, most);
      return part("line driver", { label, term: { kind, text } }, html`${nameOf(text)}${length}${figure(count)}`);
    });
    return html`<div>
      <h4>${badge(label)} ${title}</h4>
      ${lines.length > 0 ? lines : html`<p class="quiet">No words stand out.</p>`}
    </div>`;
  };
  return html`<div class="pair">${side("positive", "Praise")}${side("negative", "Complaint")}</div>`;
}

export function topicChart({ topics }: QuestionSummary, part: Part): Markup {
  if (topics.length === 0) return html`<p class="quiet">No topics were found.</p>`;
  const most = Math.max(...topics.map(judgedIn));
  const lines = topics.map((topic) =>
    part("line", { term: { kind: "topic", text: topic.text } }, toneLine(topic.text, topic, most)),
  );
  return html`${toneHeads("Topic")}${lines}`;
}

export function groupChart({ groups }: QuestionSummary, by: string, part: Part): Markup {
  return html`${toneHeads(by)}${groups.map(({ name, counts }) => part("line", { group: name }, toneLine(name, counts)))}`;
}

function toneHeads(subject: string): Markup {
  return html`<div class="line heads" aria-hidden="true">
    ${nameOf(subject)}<span></span><span class="figure">${badge("positive")}</span>
    <span class="figure">${badge("negative")}</span><span class="figure">of</span>
  </div>`;
}

function toneLine(name: string, counts: Record<Label, number>, scale?: number): Markup {
  const judged = judgedIn(counts);
  const share = (label: Polarity) =>
    html`<span class="figure" title="${formatCount(counts[label])} ${label}"
      >${judged > 0 ? formatShare(counts[label], judged) : "–"}</span
    >`;
  return html`${nameOf(name)}${bar(counts, scale)}${share("positive")}${share("negative")}${figure(judged)}`;
}

function nameOf(text: string): Markup {
  return html`<bdi class="name" title="${text}">${text}</bdi>`;
}

function figure(count: number): Markup {
  return html`<span class="figure quiet">${formatCount(count)}</span>`;
}
