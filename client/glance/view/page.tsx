import type { GlanceSentence } from "../../../server/protocol/glance";
import { countOf, signedScore } from "../../wording";
import type { GlancePage } from "../messages";
import { reveal, send } from "./host";
import { ToneChart } from "./tone-chart";

export function Page({ name, tone, note, glance, rudeSentences }: GlancePage) {
  return (
    <>
      <header>
        <h1>{name}</h1>
        {tone && <p class="tone">{tone}</p>}
      </header>
      <p class="note" role="status">
        {note}
      </p>
      {glance?.bars.length === 0 && <p class="note">There are no sentences of your own here to score.</p>}
      {glance && glance.bars.length > 0 && (
        <>
          <h2>From start to end</h2>
          <ToneChart bars={glance.bars} />
          {rudeSentences !== undefined && (
            <section class="rude">
              <h2>{rudeSentences === 0 ? "No rude sentences found" : countOf(rudeSentences, "rude sentence")}</h2>
              <Sentences sentences={glance.rude} />
              {rudeSentences > glance.rude.length && <p class="note">Go to Next Rude Sentence visits the rest.</p>}
            </section>
          )}
          {glance.negative.length > 0 && (
            <section class="negative">
              <h2>{glance.rude.length > 0 ? "Most negative of the rest" : "Most negative"}</h2>
              <Sentences sentences={glance.negative} />
            </section>
          )}
        </>
      )}
    </>
  );
}

function Sentences({ sentences }: { sentences: readonly GlanceSentence[] }) {
  return (
    <ol>
      {sentences.map(({ range, text, score, rudeness, sentence }) => (
        <li>
          <button class="sentence" dir="auto" onClick={() => reveal(range, true)}>
            {text}
          </button>
          <p class="note">
            Line {range.start.line + 1} · {rudeness ?? signedScore(score)}{" "}
            {sentence !== undefined && (
              <button class="link" onClick={() => send({ action: "excuse", sentence })}>
                This is fine here
              </button>
            )}
          </p>
        </li>
      ))}
    </ol>
  );
}
