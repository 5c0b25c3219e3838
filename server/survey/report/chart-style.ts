/** Styles for `charts.ts`. The page sets --positive, --negative, --neutral, --quiet, --rule and --paper. */
export const CHART_STYLE = `
.positive { --tone: var(--positive); }
.negative { --tone: var(--negative); }
.neutral, .mixed, .none, .unsupported { --tone: var(--neutral); }
.quiet, small, .aside, .heads { color: var(--quiet); }
.badge {
  display: inline-block; flex: none; box-sizing: border-box; width: 14px; height: 14px; border-radius: 4px;
  font: 700 12px/13px system-ui, sans-serif; text-align: center; vertical-align: middle; margin-top: -2px;
  color: var(--paper); background: var(--tone);
}
.badge.mixed, .badge.none, .badge.unsupported {
  color: var(--quiet); background: none; border: 1px solid var(--tone); font-size: 11px; line-height: 11px;
}
.bar { display: flex; gap: 1px; height: 8px; min-width: 0; }
.bar > span { background: var(--tone); min-width: 1px; border-radius: 2px; forced-color-adjust: none; }
.bar > .neutral { opacity: 0.5; }
.bar > .negative {
  background-image: repeating-linear-gradient(135deg, transparent 0 4px, color-mix(in srgb, var(--paper) 28%, transparent) 4px 6px);
}
.tiles { display: grid; grid-template-columns: repeat(3, 1fr); gap: 6px; }
.tile { display: grid; grid-template-columns: auto 1fr; align-items: center; column-gap: 10px; padding: 6px 10px; border: 1px solid var(--rule); border-radius: 6px; white-space: nowrap; }
.tile strong { grid-row: span 2; font-size: 1.6em; font-weight: 600; }
.aside { display: flex; flex-wrap: wrap; gap: 0 8px; margin-top: 4px; font-size: 0.92em; }
.note { padding: 2px 6px; border-radius: 4px; }
.pair { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 16px; }
h4 { margin: 0; padding: 2px 6px 4px; font-size: 1em; font-weight: 600; }
.line {
  display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) 3em 3em 3.8em; align-items: center; gap: 8px;
  box-sizing: border-box; width: 100%; padding: 2px 6px; border-radius: 4px;
}
.line.driver { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 3.2em; }
.name { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; text-align: left; }
.figure { text-align: right; font-variant-numeric: tabular-nums; }
p.quiet { margin: 4px 6px; }
mark { color: inherit; border-radius: 2px; background: color-mix(in srgb, var(--tone) 16%, transparent); text-decoration: underline var(--tone); text-underline-offset: 3px; }
mark.negative { text-decoration-style: dashed; }
`;
