import { CHART_STYLE, PAPER_COLOURS } from "../charts/style";

export const REPORT_STYLE = `
:root { color-scheme: light dark; ${PAPER_COLOURS} --wash: #f5f6f8; }
@media screen and (prefers-color-scheme: dark) {
  :root { --positive: #62aef5; --negative: #f0a04b; --neutral: #8b949e; --quiet: #a2abb5; --rule: #343a42; --paper: #16191d; --ink: #e3e7eb; --wash: #20242a; }
}
@page { margin: 16mm; }
body { max-width: 760px; margin: 3rem auto; padding: 0 1.5rem; font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); print-color-adjust: exact; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 2em; line-height: 1.2; letter-spacing: -0.01em; }
h2 { margin: 0 0 0.7em; font-size: 1.3em; line-height: 1.3; }
h3 { margin: 2em 0 0.1em; font-size: 1.08em; }
h4 { margin: 0; font-size: 1em; }
h2, h3, h4, .caption { break-after: avoid; }
a { color: inherit; text-decoration: underline var(--rule) 2px; text-underline-offset: 3px; }
small, .caption, header p, footer { color: var(--quiet); font-weight: 400; }
header p { margin: 0.3em 0 0; }
.caption { margin: 0 0 0.7em; font-size: 0.9em; }
.tone-bar + .caption { margin: 0.4em 0 1.2em; }
section, footer { margin-top: 2em; padding-top: 1.6em; border-top: 1px solid var(--rule); }
figure { margin: 0; }
figure, footer, .opening { break-inside: avoid; }
.detail > h2 { margin-bottom: -0.6em; }
.chart { max-width: 100%; height: auto; }
.chart + .chart { margin-top: 1em; }
.urgent { margin-top: 1.6em; padding: 0.7em 1em; border-left: 3px solid var(--negative); border-radius: 4px; background: var(--wash); break-inside: avoid; }
.urgent p { margin: 0.2em 0 0; font-size: 0.93em; }
.quotes { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 1.2em 2em; }
.quotes > div { break-inside: avoid; }
blockquote { margin: 0.5em 0 0; padding-left: 0.8em; border-left: 2px solid var(--tone); font-size: 0.95em; }
footer { font-size: 0.88em; }
footer h2 { font-size: 1.15em; color: var(--ink); }
footer p { margin: 0.4em 0; }
${CHART_STYLE}
@media print {
  body { margin: 0; padding: 0; max-width: none; font-size: 13px; }
  a { text-decoration: none; }
  section, footer { margin-top: 1.2em; padding-top: 1em; }
}
`;
