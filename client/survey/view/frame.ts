import type { Order } from "../../../server/protocol/survey";
import { html } from "../../../server/protocol/survey-page";

const ORDERS: Record<Order, string> = {
  file: "In file order",
  negative: "Most negative first",
  positive: "Most positive first",
  unsure: "Least sure first",
};

/** The parts of the view that never change. A button's `data-do` names its command. */
export const FRAME = html`
  <div id="progress" role="progressbar" aria-label="Reading the survey" hidden></div>
  <header>
    <h1 id="title">Reading the survey…</h1>
    <button class="action" data-do="chooseColumns" title="Choose the columns to review">Columns…</button>
    <button class="action" data-do="exportCsv" title="Save every column, with each answer's label, score and words">
      Export CSV
    </button>
    <button class="action primary" data-do="exportReport" title="Save one HTML page to share">Report</button>
  </header>
  <div id="notices" role="alert"></div>
  <main id="main" hidden>
    <section id="overview" aria-label="Summary">
      <div id="questions" role="group" aria-label="Questions"></div>
      <div id="legend"></div>
      <nav id="tabs" aria-label="Charts"></nav>
      <div id="charts">
        <div class="chart" data-chart="drivers">
          <h3>What drives it</h3>
          <div id="drivers" role="group" aria-label="What drives it"></div>
        </div>
        <div class="chart" data-chart="topics">
          <h3>Topics, and the tone around them</h3>
          <div id="topics" role="group" aria-label="Topics"></div>
        </div>
        <div class="chart" data-chart="split">
          <label class="split"
            >Split by
            <select id="by"></select
          ></label>
          <div id="groups" role="group" aria-label="Groups"></div>
        </div>
      </div>
    </section>
    <section id="answers" aria-label="Answers">
      <div class="tools">
        <input
          id="search"
          type="search"
          placeholder="Search answers ( / )"
          aria-label="Search answers"
          spellcheck="false"
        />
        <select id="order" aria-label="Order">
          ${Object.entries(ORDERS).map(([order, name]) => html`<option value="${order}">${name}</option>`)}
        </select>
      </div>
      <div class="tools filters"><span id="total" role="status"></span><span id="filters"></span></div>
      <div id="list" role="listbox" tabindex="0" aria-label="Answers" aria-describedby="keys">
        <div id="extent"><div id="rows"></div></div>
      </div>
      <footer>
        <div id="detail"></div>
        <div id="keys"></div>
        <div id="agreement"></div>
      </footer>
    </section>
  </main>
`;
