/** The colours of a report or an image, which go on white whatever the editor's theme. */
export const PAPER_COLOURS =
  "--positive: #2274c9; --negative: #d2660a; --neutral: #8b939d; --quiet: #59636e; --rule: #dde1e6; --paper: #fff; --ink: #1f2328;";

/** Styles for this folder's components. The page sets the variables of `PAPER_COLOURS`. */
export const CHART_STYLE = `
.positive { --tone: var(--positive); }
.negative { --tone: var(--negative); }
.neutral { --tone: var(--neutral); }
.chart { display: block; font: 13px system-ui, sans-serif; fill: var(--ink); font-variant-numeric: tabular-nums; direction: ltr; }
.chart .quiet { fill: var(--quiet); }
.chart .small { font-size: 11px; }
.chart .tiny { font-size: 9.5px; opacity: 0.75; }
.chart .strong, .chart .head { font-weight: 600; }
.chart .head, .chart .bar { fill: var(--tone); }
.chart .number { text-anchor: end; }
.chart .middle { text-anchor: middle; }
.chart .target { fill: transparent; }
.chart .whisker, .chart .average, .chart .rule, .chart .line { fill: none; stroke: var(--ink); }
.chart .whisker { opacity: 0.65; }
.chart .average { stroke: var(--quiet); stroke-dasharray: 2 3; }
.chart .rule { stroke: var(--rule); }
.chart .line { stroke: var(--tone); stroke-width: 2; stroke-linejoin: round; }
.chart .band { fill: var(--tone); opacity: 0.16; }
.tone-bar { display: flex; gap: 2px; height: 10px; }
.tone-bar span { flex-basis: 0; min-width: 2px; border-radius: 3px; background: var(--tone); forced-color-adjust: none; }
.tone-bar .neutral { opacity: 0.45; }
.statements { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.5em 1.1em; align-items: baseline; margin: 0; }
.statements dt { font-size: 0.78em; font-weight: 600; letter-spacing: 0.05em; text-transform: uppercase; color: var(--quiet); }
.statements dd { grid-column: 2; margin: 0; }
.statements strong, .statements :is(.tone, .complaints, .praise) a { font-weight: 600; }
.statements small { font-size: 0.8em; color: var(--quiet); white-space: nowrap; }
`;
