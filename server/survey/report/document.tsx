import { renderToString } from "preact-render-to-string";
import { countOf, formatCount } from "../../common/wording";
import { Statements, ToneBar } from "../charts/prose";
import { type Findings, judgedIn, type QuestionFindings } from "../findings/figures";
import type { AnswerFilter } from "../findings/filter";
import { type Statement, statementsOf } from "../findings/statements";
import type { QuoteSet } from "../sharing/quotes";
import type { SharedFindings } from "../sharing/shared";
import {
  ASKS,
  asidesOf,
  describeAgreement,
  describeForeign,
  describeTests,
  sourceOf,
  URGENT_KINDS,
  WALK_ONLY,
} from "./method";
import { QuestionDetail } from "./question-section";
import { REPORT_STYLE } from "./report-style";

const MOST_LISTED = 40;

/** One page that needs no other file, and that runs and fetches nothing. */
export function reportOf({ findings, quotes }: SharedFindings): string {
  const { questions, responses } = findings;
  const parts = questions.map((question, place) => ({
    findings,
    question,
    id: `q${place + 1}`,
    quotes: quotes.filter((set) => set.question === question.name && set.quotes.length > 0),
  }));
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${sourceOf(findings)}: survey findings`}</title>
        <style dangerouslySetInnerHTML={{ __html: REPORT_STYLE }} />
      </head>
      <body>
        <header>
          <h1>Survey findings</h1>
          <p>{`${sourceOf(findings)} · ${countOf(responses, "response")}`}</p>
        </header>
        <Urgent findings={findings} />
        {parts.map((part) => (
          <Opening {...part} />
        ))}
        {parts.map((part) =>
          parts.length === 1 ? (
            <QuestionDetail {...part} />
          ) : (
            judgedIn(part.question.counts) > 0 && (
              <section class="detail">
                <h2>
                  <bdi>{part.question.title}</bdi> <small>in detail</small>
                </h2>
                <QuestionDetail {...part} />
              </section>
            )
          ),
        )}
        <Method findings={findings} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

function Opening({
  findings,
  question,
  quotes,
  id,
}: {
  findings: Findings;
  question: QuestionFindings;
  quotes: readonly QuoteSet[];
  id: string;
}) {
  const targetOf = ({ theme, label }: AnswerFilter, topic: Statement["topic"]) => {
    if (topic !== "tone" && topic !== "complaints" && topic !== "praise") return topic;
    const place = quotes.findIndex((set) => set.tone === label && (theme === undefined || set.theme === theme));
    return place >= 0 ? `quotes-${place}` : theme === undefined ? undefined : "themes";
  };
  const reading = question.readings.length === 1 ? [`Read as ${ASKS[question.readings[0].asks]}`] : [];
  return (
    <section class="opening">
      <h2 dir="auto">{question.title}</h2>
      <ToneBar counts={question.counts} />
      <p class="caption">
        {[countOf(judgedIn(question.counts), "answer"), ...asidesOf(question).map(({ text }) => text), ...reading].join(
          " · ",
        )}
      </p>
      <Statements
        statements={statementsOf(findings, question)}
        link={({ text, filter }, topic) => {
          const target = targetOf(filter, topic);
          return <a href={target && `#${id}-${target}`}>{text}</a>;
        }}
      />
    </section>
  );
}

/** Their words are for the analyst alone, who can find them by number. */
function Urgent({ findings: { questions } }: { findings: Findings }) {
  const urgent = questions.flatMap((question) => question.urgent);
  if (urgent.length === 0) return null;
  const kinds = Object.entries(URGENT_KINDS).flatMap(([kind, name]) => {
    const responses = [
      ...new Set(urgent.filter(({ kinds }) => kinds.some((one) => one === kind)).map(({ response }) => response)),
    ];
    const more = responses.length > MOST_LISTED ? ` and ${formatCount(responses.length - MOST_LISTED)} more` : "";
    const list = responses
      .sort((a, b) => a - b)
      .slice(0, MOST_LISTED)
      .join(", ");
    return responses.length > 0
      ? `${name[0].toUpperCase()}${name.slice(1)}: response${responses.length > 1 ? "s" : ""} ${list}${more}.`
      : [];
  });
  return (
    <aside class="urgent">
      <h4>{`${countOf(urgent.length, "answer")} may need action today`}</h4>
      {kinds.map((kind) => (
        <p>{kind}</p>
      ))}
      <p>
        <small>They are not quoted here. Whoever holds the export can read them in Tonewalk.</small>
      </p>
    </aside>
  );
}

function Method({ findings }: { findings: Findings }) {
  const { stage, gamma, hasCodebook, agreement, questions, remarks } = findings;
  const readings = questions.flatMap((question) => (question.readings.length > 1 ? question.readings : []));
  const paragraphs = [
    `Tonewalk labelled each answer in the light of its question, with γ = ${gamma}. ${stage === "final" ? "" : WALK_ONLY}`,
    `Themes ${hasCodebook ? "are the codebook's" : "were found in the answers"}, and each takes the tone of its own clause.`,
    ...readings.slice(0, MOST_LISTED).map(({ question, asks }) => `“${question}” was read as ${ASKS[asks]}.`),
    describeTests(findings),
    ...questions.map(describeForeign),
    ...remarks,
    "Names, phone numbers, addresses and identifiers in quotes are replaced by a word in brackets.",
    agreement ? describeAgreement(agreement) : "None of these labels has been checked by a person.",
  ];
  return (
    <footer>
      <h2>How this was made</h2>
      {paragraphs.map((paragraph) => paragraph && <p>{paragraph}</p>)}
    </footer>
  );
}
