import type { ComponentChildren } from "preact";
import { judgedIn, TONES, type ToneCounts } from "../findings/figures";
import type { Statement, StatementPart } from "../findings/statements";
import { describeShare } from "./parts";

const TOPICS: Record<Statement["topic"], string> = {
  tone: "Overall",
  complaints: "Complaints",
  praise: "Praise",
  groups: "Who",
  periods: "Change",
  ratings: "Ratings",
};

interface StatementsProps {
  readonly statements: readonly Statement[];
  /** Draws the words that stand for some answers. */
  readonly link: (part: Extract<StatementPart, { filter: unknown }>, topic: Statement["topic"]) => ComponentChildren;
}

export function Statements({ statements, link }: StatementsProps) {
  const draw = (part: StatementPart, topic: Statement["topic"]) => {
    if (typeof part === "string") return part;
    if ("text" in part) return link(part, topic);
    return "claim" in part ? <strong>{part.claim}</strong> : <small title="95% interval">{part.interval}</small>;
  };
  return (
    <dl class="statements">
      {statements.map(({ topic, parts }, place) => (
        <>
          {topic !== statements[place - 1]?.topic && <dt>{TOPICS[topic]}</dt>}
          <dd class={topic}>{parts.map((part) => draw(part, topic))}</dd>
        </>
      ))}
    </dl>
  );
}

/** Negative, neutral and positive, as one bar. */
export function ToneBar({ counts }: { counts: ToneCounts }) {
  const tones = TONES.toReversed().filter((tone) => counts[tone] > 0);
  return (
    <div class="tone-bar" aria-hidden="true">
      {tones.map((tone) => (
        <span
          class={tone}
          style={{ flexGrow: counts[tone] }}
          title={`${tone}: ${describeShare({ count: counts[tone], of: judgedIn(counts) })}`}
        />
      ))}
    </div>
  );
}
