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

interface Props {
  readonly statements: readonly Statement[];
  /** Draws the words that stand for some answers. */
  readonly link: (part: Extract<StatementPart, { filter: unknown }>, topic: Statement["topic"]) => ComponentChildren;
}

export function Statements({ statements, link }: Props) {
  return (
    <dl class="statements">
      {statements.map(({ topic, parts }, place) => (
        <>
          {topic !== statements[place - 1]?.topic && <dt>{TOPICS[topic]}</dt>}
          <dd>
            {parts.map((part) =>
              typeof part === "string" ? (
                part
              ) : "text" in part ? (
                link(part, topic)
              ) : (
                <small title="95% interval">{part.interval}</small>
              ),
            )}
          </dd>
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
