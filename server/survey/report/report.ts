import { basename } from "node:path";
import type { Polarity } from "../../walk/verdict";
import type { AnswerReader } from "../answers/answer-reader";
import { countOf, describeAgreement, type QuestionSummary, type Summary } from "../findings/summary";
import { CHART_STYLE } from "./chart-style";
import { badge, bar, driverChart, groupChart, legend, type Part, topicChart } from "./charts";
import { markedText } from "./marked-text";
import { html, Markup } from "./markup";

const STYLE = `
:root { color-scheme: light dark; --positive: #1f6fc4; --negative: #c25e00; --neutral: #7d8590; --quiet: #59636e; --rule: #d8dde3; --paper: #fff; --ink: #1f2328; }
@media screen and (prefers-color-scheme: dark) {
  :root { --positive: #62aef5; --negative: #f0a04b; --neutral: #8b949e; --quiet: #a2abb5; --rule: #343a42; --paper: #16191d; --ink: #e3e7eb; }
}
body { max-width: 52rem; margin: 3rem auto; padding: 0 1.5rem; font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); print-color-adjust: exact; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.9em; line-height: 1.2; }
h2 { margin: 0 0 0.8em; font-size: 1.3em; line-height: 1.3; }
h3 { margin: 2em 0 0.5em; font-size: 0.8em; letter-spacing: 0.06em; text-transform: uppercase; color: var(--quiet); break-after: avoid; }
header p { margin: 0.3em 0 0; color: var(--quiet); }
section, footer { margin-top: 2.5em; padding-top: 2em; border-top: 1px solid var(--rule); }
section > .bar { height: 18px; margin-bottom: 10px; }
blockquote { margin: 6px; padding: 0 0 0 10px; border-left: 2px solid var(--tone); break-inside: avoid; }
footer { font-size: 0.9em; color: var(--quiet); }
${CHART_STYLE}
@media (max-width: 36rem) { .pair, .tiles { grid-template-columns: minmax(0, 1fr); } }
`;

const plain: Part = (className, _, content) => html`<div class="${className}">${content}</div>`;

/** One page that needs no other file, and that runs and fetches nothing. */
export function reportOf(summary: Summary, reader: AnswerReader): string {
  const { file, sheet, responses, gamma, by, questions, agreement } = summary;
  const title = basename(file) + (sheet === undefined ? "" : `, ${sheet}`);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}: survey report</title>
        ${new Markup(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <header>
          <h1>Survey report</h1>
          <p>${title} · ${countOf(responses, "response")} · ${countOf(questions.length, "open question")}</p>
        </header>
        ${questions.map((question) => sectionOf(question, by, reader))}
        <footer>
          <p>
            Tonewalk labelled each answer from its words and its question, with γ = ${gamma}. Shares are of the answers
            that have a tone, so blanks and non-answers are left out. Words and topics are counted once for each answer.
            A method based on words misses sarcasm and anything left unsaid.
          </p>
          <p>${agreement ? describeAgreement(agreement) : "None of these labels has been checked by a person."}</p>
        </footer>
      </body>
    </html> `.source;
}

function sectionOf(summary: QuestionSummary, by: string | undefined, reader: AnswerReader): Markup {
  const { name, question, counts, quotes } = summary;
  const quoted = (label: Polarity, title: string) =>
    html`<div>
      <h4>${badge(label)} ${title}</h4>
      ${quotes[label].map(
        (text) =>
          html`<blockquote class="${label}" dir="auto">
            ${markedText(text, reader.marksOf(text, question))}
          </blockquote>`,
      )}
    </div>`;
  const hasQuotes = quotes.positive.length + quotes.negative.length > 0;
  return html`<section>
    <h2 dir="auto">${question} ${name !== question && html`<small>${name}</small>`}</h2>
    ${bar(counts)} ${legend(summary, plain)}
    ${
      by !== undefined &&
      html`<h3>Split</h3>
        ${groupChart(summary, by, plain)}`
    }
    <h3>What drives it</h3>
    ${driverChart(summary, plain)}
    <h3>Topics, and the tone around them</h3>
    ${topicChart(summary, plain)}
    ${
      hasQuotes &&
      html`<h3>The clearest answers</h3>
        <div class="pair">${quoted("positive", "Praise")}${quoted("negative", "Complaint")}</div>`
    }
  </section>`;
}
