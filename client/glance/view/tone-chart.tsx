import { useState } from "preact/hooks";
import type { GlanceBar } from "../../../server/protocol/glance";
import { countOf, signedScore } from "../../wording";
import { reveal } from "./host";

/** A bar for each sentence or run of them, up for positive and down for negative. It is one stop for the Tab key. */
export function ToneChart({ bars }: { bars: readonly GlanceBar[] }) {
  const [focused, setFocused] = useState(0);
  const [pointedAt, setPointedAt] = useState<number>();
  const last = bars.length - 1;
  const current = Math.min(focused, last);
  const described = bars[pointedAt ?? -1] as GlanceBar | undefined;

  function move(event: KeyboardEvent, chart: HTMLElement): void {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: current - 1,
      ArrowRight: current + 1,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (target === undefined || !bars[target]) return;
    event.preventDefault();
    chart.querySelectorAll("button")[target].focus();
    reveal(bars[target].leader.range, false);
  }

  return (
    <>
      <div
        class="chart"
        role="toolbar"
        aria-label="Tone from start to end"
        onKeyDown={(event) => move(event, event.currentTarget)}
        onMouseLeave={() => setPointedAt(undefined)}
      >
        {bars.map((bar, place) => (
          <button
            class={bar.rude > 0 ? "rude" : undefined}
            tabIndex={place === current ? 0 : -1}
            aria-label={captionOf(bar)}
            onClick={() => reveal(bar.leader.range, true)}
            onMouseEnter={() => setPointedAt(place)}
            onBlur={() => setPointedAt(undefined)}
            onFocus={() => {
              setFocused(place);
              setPointedAt(place);
            }}
          >
            <span class={bar.score < 0 ? "down" : "up"} style={{ height: `${50 * Math.abs(bar.score)}%` }} />
          </button>
        ))}
      </div>
      <p class="note caption" dir="auto" aria-hidden="true">
        {described
          ? captionOf(described)
          : "Up is positive, down is negative, and ▲ is rude. Choose a bar to go there."}
      </p>
    </>
  );
}

function captionOf({ score, sentences, rude, leader }: GlanceBar): string {
  const facts = [
    `Line ${leader.range.start.line + 1}`,
    sentences > 1 && countOf(sentences, "sentence"),
    signedScore(score),
    rude > 0 && (sentences > 1 ? `${rude} rude` : "rude"),
  ];
  return `${facts.filter(Boolean).join(" · ")}: ${leader.text}`;
}
