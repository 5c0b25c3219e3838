import {
  ASKS,
  countOf,
  asidesOf,
  describeAgreement,
  describeForeign,
  describeTests,
  judgedIn,
  Statements,
  statementsOf,
  ThemeChart,
  ToneBar,
  WALK_ONLY,
} from "../../../../server/protocol/survey-page";
import { AnswerLink } from "../controls";
import { Plate } from "../plate";
import type { PaneProps } from "../workbench";

const MOST_THEMES = 8;

export function FindingsPane(props: PaneProps) {
  const { view, overview, question } = props;
  const { findings } = overview;
  const { readings, counts } = question;
  const examples = overview.examples[findings.questions.indexOf(question)];
  const reading =
    readings.length === 1 ? `Read as ${ASKS[readings[0].asks]}` : `Read under ${countOf(readings.length, "question")}`;
  const notes = [
    describeForeign(question),
    findings.stage === "quick" && WALK_ONLY,
    ...findings.remarks,
    describeTests(findings),
  ];
  return (
    <>
      <ToneBar counts={counts} />
      <p class="caption asides">
        <span>
          <AnswerLink view={view} filter={{}} count={judgedIn(counts)}>
            {countOf(judgedIn(counts), "answer")}
          </AnswerLink>
        </span>
        {asidesOf(question).map(({ text, ...aside }) => (
          <span>
            <AnswerLink view={view} {...aside}>
              {text}
            </AnswerLink>
          </span>
        ))}
        <span>
          <button class="link" title="Change how it is read" onClick={() => view.move({ tab: "reading" })}>
            {reading}
          </button>
        </span>
      </p>
      <Urgent {...props} />
      <Statements
        statements={statementsOf(findings, question)}
        link={({ text, ...part }) => (
          <AnswerLink view={view} {...part}>
            {text}
          </AnswerLink>
        )}
      />
      {question.themes.some(judgedIn) && (
        <Plate
          {...props}
          title="Main themes"
          draw={(chart) => (
            <ThemeChart {...chart} themes={chart.question.themes.filter(judgedIn).slice(0, MOST_THEMES)} />
          )}
        />
      )}
      {examples.length > 0 && <h3>Typical complaints</h3>}
      {examples.map(({ theme, quote }) => (
        <blockquote class="negative">
          <bdi>{quote}</bdi> <small>{theme}</small>
        </blockquote>
      ))}
      <div class="notes">
        <Checked {...props} />
        {notes.map((note) => note && <p>{note}</p>)}
      </div>
    </>
  );
}

/** For every question, since none of these should wait until its question is opened. */
function Urgent({ view, overview: { findings } }: PaneProps) {
  const questions = findings.questions.filter(({ urgent }) => urgent.length > 0);
  return questions.length === 0 ? null : (
    <div class="urgent">
      {questions.map(({ name, title, urgent }) => (
        <div class="clipped">
          ⚑{" "}
          <AnswerLink view={view} filter={{ isUrgent: true }} count={urgent.length} question={name}>
            {`${countOf(urgent.length, "answer")} may need action today`}
          </AnswerLink>{" "}
          <span class="quiet">
            {findings.questions.length > 1 ? `under “${title}”` : "· danger, abuse, or a wish to be contacted"}
          </span>
        </div>
      ))}
    </div>
  );
}

function Checked({ view, overview: { findings } }: PaneProps) {
  const review = () => {
    view.move({ order: "unsure" });
    view.pick({});
  };
  return (
    <p id="agreement">
      {findings.agreement ? describeAgreement(findings.agreement) : "No label has been checked by a person yet."}{" "}
      <button class="link" onClick={review}>
        Check the least sure
      </button>{" "}
      {!!findings.lostRulings &&
        `${countOf(findings.lostRulings, "earlier correction")} cannot teach this review, since the export is gone and the cache was cleared. `}
      {findings.agreement && (
        <button class="link" onClick={() => view.pick({ isCorrected: true })}>
          Show yours
        </button>
      )}
    </p>
  );
}
