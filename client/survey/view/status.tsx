import type { ComponentChildren } from "preact";
import { countOf } from "../../../server/protocol/survey-page";
import { Select } from "./controls";
import { EncodingChoice, encodingTitle } from "./encodings";
import type { Workbench } from "./workbench";

/** Says whenever the figures are not the final ones for the survey as it now is, and how long that will last. */
export function WorkStatus({ view }: Workbench) {
  const { work, progress, overview } = view;
  const stage = overview?.findings.stage;
  if (work === "stopped") {
    const shown = !stage
      ? ""
      : stage === "final"
        ? " These figures are out of date."
        : " These figures are provisional, from the words alone.";
    return (
      <div id="work" class="notice" role="status">
        <span>
          <strong>Stopped.</strong>
          {shown}
        </span>
        <button class="action" onClick={() => view.resume()}>
          Resume
        </button>
      </div>
    );
  }
  if (stage !== "provisional" && !(progress && work === "updating") && overview) return null;
  if (view.unreadable && work === "settled") return null;
  const doing =
    stage === "provisional" ? "The sentence model is reading" : overview ? "Updating" : "Reading the survey";
  const amount = progress && `: ${Math.floor(100 * progress.done)}%${timeLeft(progress.secondsLeft)}`;
  return (
    <div id="work" class="notice busy" role="status">
      <span>
        {stage === "provisional" && <strong>Provisional figures. </strong>}
        {doing}
        {amount ?? "…"}
      </span>
      <button class="action" onClick={() => view.stop()}>
        Cancel
      </button>
      <progress value={progress?.done ?? 0} aria-label={doing} />
    </div>
  );
}

function timeLeft(seconds: number | undefined): string {
  if (seconds === undefined) return "";
  const rounded = seconds < 10 ? Math.ceil(seconds) : 5 * Math.round(seconds / 5);
  return `, about ${seconds < 90 ? countOf(rounded, "second") : countOf(Math.round(seconds / 60), "minute")} left`;
}

export function Notices({ view }: Workbench) {
  const { overview, unreadable, failed, place } = view;
  const { choice, candidates = [], spellings } = unreadable ?? {};
  const encoding = overview?.misreadEncoding;
  const encodingName = encoding?.replace(/^w/, "W").replace(/^(?:utf|iso|euc|koi|gb).*/, (name) => name.toUpperCase());
  const doubts = overview?.reading.doubts.filter((doubt) => !encoding || doubt.choice !== "encoding") ?? [];
  const choose = (value: string) =>
    choice &&
    view.choose({ table: { ...place.choices.table, [choice]: choice.endsWith("Rows") ? Number(value) : value } });
  // After a choice, or with two files, it takes the error to say what is at fault.
  const asksEncoding = spellings && !overview && !place.choices.table && !place.choices.earlier;
  return (
    <div id="notices" role="alert">
      {asksEncoding && <EncodingChoice {...{ candidates, spellings }} onChoose={choose} />}
      {unreadable && !asksEncoding && (
        <Notice isError text={choice ? unreadable.error.replace(/ with --[\w-]+$/, " here") : unreadable.error}>
          {choice && candidates.length > 0 && (
            <Select
              name={`Choose the ${choice}`}
              isBare
              options={[
                ["", "Read it as…"],
                ...candidates.map((one) => [one, choice === "encoding" ? encodingTitle(one) : one] as const),
              ]}
              value=""
              onChange={choose}
            />
          )}
          {(place.choices.table ?? place.choices.earlier) && (
            <button class="action" onClick={() => view.choose({ table: undefined, earlier: undefined })}>
              Reset Choices
            </button>
          )}
        </Notice>
      )}
      {failed && <Notice isError text={failed} />}
      {encoding && (
        <Notice
          text={`The editor has misread this ${encodingName} file, so the review uses the saved copy. Reopen it before you edit it.`}
        >
          <button class="action" onClick={() => void view.attempt(() => view.host.ask("reopen", { encoding }))}>
            Reopen as {encodingName}
          </button>
        </Notice>
      )}
      {overview?.findings.questions.length === 0 && <Notice text="No column seems to hold free text." />}
      {place.tab === "findings" && !place.showsAnswers && (doubts.length > 0 || overview?.reading.isRemembered) && (
        <Notice text={doubts[0]?.message ?? "These are the columns that you chose for this survey."}>
          <button class="action" onClick={() => view.move({ tab: "reading" })}>
            Check
          </button>
        </Notice>
      )}
      {overview?.canUndo && !overview.isSaved && (
        <Notice text="These edits are not kept, since the survey is not in a folder." />
      )}
    </div>
  );
}

function Notice({ text, isError, children }: { text: string; isError?: boolean; children?: ComponentChildren }) {
  return (
    <div class={isError ? "notice error" : "notice"}>
      <span>{text}</span>
      {children}
    </div>
  );
}
