import type { ComponentChildren } from "preact";
import type { AnswerFilter, ListedAnswer } from "../../../../server/protocol/survey";
import { formatCount, shortened, URGENT_KINDS } from "../../../../server/protocol/survey-page";

export const LABEL_NAMES: Record<NonNullable<AnswerFilter["label"]>, string> = {
  positive: "Positive",
  neutral: "Neutral",
  negative: "Negative",
  mixed: "Mixed",
  none: "No answer",
  unsupported: "Unsupported language",
};
const SIGNS = { positive: "+", neutral: "=", negative: "−", none: "/", unsupported: "?" };
const SOURCES = { walk: "", learned: "learned", analyst: "✓ yours" };
const LONGEST_SHOWN = 5000;
/** A row shows two lines, so a clause that starts later than this would be out of sight. */
const LATEST_START = 70;

/** A label's sign, so that no label is told by colour alone. */
export function Badge({ label }: { label: ListedAnswer["label"] }) {
  return (
    <span class={`badge ${label}`} role="img" aria-label={LABEL_NAMES[label]}>
      {SIGNS[label]}
    </span>
  );
}

/** In a theme's list, a row has the tone of its clause about that theme, and starts near it. */
export function AnswerRow({ answer, filter }: { answer: ListedAnswer; filter: AnswerFilter }) {
  const { label, mixed, by, response, flags, themes } = answer;
  const mention = themes.find(({ theme }) => theme === filter.theme);
  const start = (filter.isUrgent ? flags[0] : mention)?.start ?? 0;
  const tags = [flags.length > 0 && "⚑", mixed && "mixed", SOURCES[by]].filter(Boolean).join(" · ");
  return (
    <>
      <Badge label={by === "analyst" ? label : (mention?.tone ?? label)} />
      <span class="text" dir="auto">
        <MarkedText answer={answer} from={start > LATEST_START ? start : 0} />
      </span>
      <small>
        <span>{formatCount(response)}</span>
        <span>{tags}</span>
      </small>
    </>
  );
}

/** The selected answer in full. */
export function AnswerDetail({ answer }: { answer: ListedAnswer }) {
  const { label, score, confidence, mixed, by, response, group, themes, flags, question } = answer;
  const unaided =
    confidence === undefined
      ? `score ${score.toFixed(2).replace("-", "−")}`
      : `${Math.min(99, Math.round(100 * confidence))}% sure`;
  const source = { walk: unaided, learned: "learned from your labels", analyst: "your label" }[by];
  const facts = [mixed && "mixed", source, `response ${formatCount(response)}`, group, question]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      <div class="clipped" title={facts}>
        <Badge label={label} /> <strong>{LABEL_NAMES[label]}</strong> <span class="quiet">· {facts}</span>
      </div>
      <div class="text" dir="auto">
        <MarkedText answer={answer} from={0} />
      </div>
      <div class="tags">
        {flags.map(({ kind }) => (
          <span class="tag urgent">⚑ {URGENT_KINDS[kind]}</span>
        ))}
        {themes.map(({ theme, tone, start, end }) => (
          <span class="tag" title={shortened(answer.text.slice(start, end), 200)}>
            <Badge label={tone} /> <bdi>{theme}</bdi>
          </span>
        ))}
      </div>
    </>
  );
}

function MarkedText({ answer: { text, marks }, from }: { answer: ListedAnswer; from: number }) {
  if (!/\S/.test(text)) return <span class="quiet">(blank)</span>;
  const parts: ComponentChildren[] = [from > 0 && "… "];
  let at = from;
  for (const { start, end, effect, ratio, notes } of marks) {
    if (start < at) continue;
    const title = [effect, `ratio ${ratio.toFixed(2)}`, ...notes].join(", ");
    parts.push(
      text.slice(at, start),
      <mark class={effect} title={title}>
        {text.slice(start, end)}
      </mark>,
    );
    at = end;
  }
  return <>{[...parts, shortened(text.slice(at), LONGEST_SHOWN)]}</>;
}
