import type { Overview, QuestionSummary } from "../../../server/protocol/survey";
import {
  bar,
  countOf,
  describeAgreement,
  driverChart,
  type Filter,
  formatCount,
  formatShare,
  groupChart,
  html,
  judgedIn,
  LABEL_NAMES,
  legend,
  type Part,
  topicChart,
} from "../../../server/protocol/survey-page";
import { byId, draw } from "./dom";

const CHARTS = { drivers: "Drivers", topics: "Topics", split: "Split" };
export type Chart = keyof typeof CHARTS;

export function isActive(part: Filter, filter: Filter): boolean {
  return Object.entries(part).every(
    ([key, value]) => JSON.stringify(value) === JSON.stringify(filter[key as keyof Filter]),
  );
}

export function drawOverview(overview: Overview, question: QuestionSummary, filter: Filter, chart: Chart): void {
  const { summary, columns } = overview;
  const button: Part = (className, part, content) =>
    html`<button
      class="${className}"
      data-filter="${JSON.stringify(part)}"
      aria-pressed="${String(isActive(part, filter))}"
    >
      ${content}
    </button>`;

  draw(byId("questions"), html`${summary.questions.map((one) => questionButton(one, one === question))}`);
  draw(byId("legend"), legend(question, button));
  const tab = ([name, title]: [string, string]) =>
    html`<button data-chart="${name}" aria-pressed="${String(name === chart)}">${title}</button>`;
  draw(byId("tabs"), html`${Object.entries(CHARTS).map(tab)}`);
  byId("charts").dataset.shown = chart;
  draw(byId("drivers"), driverChart(question, button));
  draw(byId("topics"), topicChart(question, button));
  const hint = html`<p class="quiet">Compare teams, sites or months. A column of dates is split by month.</p>`;
  draw(byId("groups"), summary.by === undefined ? hint : groupChart(question, "", button));

  const others = columns.filter((_, column) => !summary.questions.some((one) => one.column === column));
  const option = ({ name, question }: Overview["columns"][number]) =>
    html`<option value="${name}">${question || name}</option>`;
  draw(
    byId("by"),
    html`<option value="">Nothing</option>
      ${others.map(option)}`,
  );
  byId<HTMLSelectElement>("by").value = summary.by ?? "";
  drawFilters(filter);
  drawAgreement(overview, button);
  // Tab stops once at each chart, and the arrow keys move within it.
  for (const id of ["drivers", "topics", "groups"]) {
    byId(id)
      .querySelectorAll("button")
      .forEach((line, index) => (line.tabIndex = index === 0 ? 0 : -1));
  }
}

export function drawTitle({ summary: { responses, sheet, gamma } }: Overview): void {
  const details = [sheet !== undefined && `sheet ${sheet}`, `γ ${gamma}`].filter(Boolean);
  draw(byId("title"), html`${countOf(responses, "response")} <small>· ${details.join(" · ")}</small>`);
}

export function drawNotices(overview: Overview | undefined, error: string | undefined): void {
  const action = (name: string, title: string) => html`<button class="action" data-do="${name}">${title}</button>`;
  const encoding = overview?.encoding?.replace("w", "W").replace(/^utf.*/, (name) => name.toUpperCase());
  const notices = [
    overview?.summary.questions.length === 0 &&
      html`<span>No column seems to hold free text.</span>${action("chooseColumns", "Choose Columns…")}`,
    encoding &&
      html`<span
          >The editor has misread this ${encoding} file, so the review uses the saved copy. Reopen it before you edit
          it.</span
        >${action("reopen", `Reopen as ${encoding}`)}`,
    overview?.canUndo &&
      !overview.isSaved &&
      html`<span>These labels are not kept, since the survey is not in a folder.</span>`,
  ];
  draw(
    byId("notices"),
    html`${error && html`<div class="notice error"><span>${error}</span></div>`}
    ${notices.map((notice) => notice && html`<div class="notice">${notice}</div>`)}`,
  );
}

function questionButton({ column, question, counts }: QuestionSummary, isShown: boolean) {
  return html`<button class="question" data-column="${column}" aria-pressed="${String(isShown)}">
    <bdi class="name" title="${question}">${question}</bdi>
    <small>${countOf(judgedIn(counts), "answer")}</small>${bar(counts)}
  </button>`;
}

function drawFilters({ label, term, group }: Filter): void {
  const names = { label: label && LABEL_NAMES[label], term: term && `“${term.text}”`, group };
  const chip = ([key, name]: [string, string | undefined]) =>
    name &&
    html`<button class="chip" data-clear="${key}" aria-label="Remove the filter ${name}">
      <bdi class="name">${name}</bdi> ×
    </button>`;
  draw(byId("filters"), html`${Object.entries(names).map(chip)}`);
}

function drawAgreement({ summary: { agreement } }: Overview, button: Part): void {
  if (!agreement)
    return draw(byId("agreement"), html`Label a few answers, right or wrong, and Tonewalk learns this survey.`);
  const { labelled, afterLearning } = agreement;
  const figures = `${formatCount(afterLearning)} of ${formatCount(labelled)} (${formatShare(afterLearning, labelled)})`;
  draw(
    byId("agreement"),
    html`<span title="${describeAgreement(agreement)}">Agreed with you on ${figures}, each judged unseen.</span>
      ${button("link", { label: "corrected" }, html`Show yours`)}`,
  );
}
