import { useState } from "preact/hooks";
import type { QuoteSet, SharedFindings } from "../../../../server/protocol/survey";
import { subjectName } from "../../../../server/protocol/survey-page";
import type { Workbench } from "../workbench";
import { Dialog } from "./dialog";

/** The quotes just as the report will show them, each to keep, swap or drop. */
export function ReportDialog({ view, open, shared }: Workbench & { shared: SharedFindings }) {
  const [sets, setSets] = useState(shared.quotes);
  const { questions } = shared.findings;
  const change = (set: QuoteSet, parts: Partial<QuoteSet>) =>
    setSets(sets.map((one) => (one === set ? { ...set, ...parts } : one)));
  const save = () => void view.inFull(() => view.host.ask("saveExport", { kind: "report", quotes: sets }));
  return (
    <Dialog title="Quotes in the report" onClose={() => open()} accept={["Save Report…", save]}>
      <p class="caption">
        Names, numbers and addresses are taken out, and no group of fewer than five is shown. A story can still give
        someone away, so read these before you share them.
      </p>
      <div class="scrolling">
        {sets.length === 0 && <p>No answer can be quoted safely.</p>}
        {sets.map((set, place) => {
          const { question, theme, tone, quotes, spares } = set;
          const isFirst = questions.length > 1 && question !== sets[place - 1]?.question;
          return (
            <section class={tone}>
              {isFirst && <h3>{questions.find(({ name }) => name === question)?.title}</h3>}
              <h4>{subjectName({ theme, label: tone })}</h4>
              {quotes.map((quote, at) => (
                <div class="quote">
                  <blockquote dir="auto">{quote}</blockquote>
                  <button
                    class="action"
                    disabled={spares.length === 0}
                    onClick={() =>
                      change(set, { quotes: quotes.with(at, spares[0]), spares: [...spares.slice(1), quote] })
                    }
                  >
                    Swap
                  </button>
                  <button
                    class="action"
                    onClick={() => change(set, { quotes: quotes.toSpliced(at, 1), spares: [...spares, quote] })}
                  >
                    Drop
                  </button>
                </div>
              ))}
              {quotes.length < shared.quotes[place].quotes.length && (
                <button
                  class="link"
                  onClick={() => change(set, { quotes: [...quotes, spares[0]], spares: spares.slice(1) })}
                >
                  Add another
                </button>
              )}
            </section>
          );
        })}
      </div>
    </Dialog>
  );
}
