/** Every colour is the theme's. The two tones are those of the marks in the editor. */
export const VIEW_STYLE = `
body {
  --positive: var(--vscode-tonewalk-positiveUnderline);
  --negative: var(--vscode-tonewalk-negativeUnderline);
  --neutral: color-mix(in srgb, var(--vscode-foreground) 55%, var(--paper));
  --quiet: color-mix(in srgb, var(--vscode-foreground) 76%, var(--paper));
  --rule: var(--vscode-contrastBorder, color-mix(in srgb, var(--vscode-foreground) 14%, transparent));
  --paper: var(--vscode-editor-background);
  --wash: color-mix(in srgb, var(--vscode-foreground) 7%, transparent);
  --chosen: var(--vscode-contrastActiveBorder, var(--vscode-focusBorder));
  display: flex; flex-direction: column; height: 100vh; padding: 0; overflow: hidden; line-height: 1.4;
}
[hidden] { display: none !important; }
button, input, select { font: inherit; color: inherit; }
button { margin: 0; padding: 0; border: 0; background: none; text-align: left; cursor: pointer; }
button:hover, .answer:hover { background: var(--vscode-list-hoverBackground); }
button:disabled { opacity: 0.45; cursor: default; background: none; }
button:focus-visible, input:focus, select:focus { outline: 1px solid var(--vscode-focusBorder); outline-offset: -1px; }
input, select { box-sizing: border-box; height: 2em; min-width: 0; padding: 0 6px; border-radius: 4px; }
input { color: var(--vscode-input-foreground); background: var(--vscode-input-background); border: 1px solid var(--vscode-input-border, var(--rule)); }
input::placeholder { color: var(--vscode-input-placeholderForeground); }
select { color: var(--vscode-dropdown-foreground); background: var(--vscode-dropdown-background); border: 1px solid var(--vscode-dropdown-border); }
.spoken { position: absolute; clip-path: inset(50%); }

#progress { position: fixed; top: 0; height: 2px; background: var(--vscode-progressBar-background); transition: width 0.15s; }
header { display: flex; align-items: center; gap: 6px; padding: 8px 14px; }
h1 { flex: 1; margin: 0; font-size: 1.15em; font-weight: 600; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
h1 small { font-size: 0.85em; font-weight: 400; }
.action { flex: none; padding: 3px 10px; border: 1px solid var(--rule); border-radius: 4px; }
.action.primary { color: var(--vscode-button-foreground); background: var(--vscode-button-background); border-color: var(--vscode-button-border, transparent); }
.action.primary:hover { background: var(--vscode-button-hoverBackground); }
.action.primary:focus-visible { outline-offset: 2px; }
body:has(#main[hidden]) header .action { display: none; }
.notice { display: flex; align-items: center; gap: 10px; margin: 0 14px 8px; padding: 6px 10px; border: 1px solid var(--rule); border-left: 3px solid var(--vscode-editorWarning-foreground); border-radius: 4px; background: var(--wash); overflow-wrap: anywhere; }
.notice span { flex: 1; }
.notice.error { border-left-color: var(--vscode-errorForeground); }

main { flex: 1; min-height: 0; display: grid; grid-template: minmax(0, 46fr) minmax(0, 54fr) / minmax(0, 1fr); }
main.stale { opacity: 0.5; }
section { display: flex; flex-direction: column; min-height: 0; }
#overview { padding: 0 8px; overflow-y: auto; }
#questions { flex: none; max-height: 11em; overflow-y: auto; }
.question { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: baseline; gap: 2px 10px; width: 100%; box-sizing: border-box; padding: 4px 6px 6px; border-radius: 4px; }
.question .bar { grid-column: span 2; }
.question[aria-pressed="true"] .name { font-weight: 600; }
.question[aria-pressed="true"]:not(:only-child) { background: var(--wash); box-shadow: inset 2px 0 var(--chosen); }
.question[aria-pressed="false"] .bar { opacity: 0.6; }
#legend { padding: 6px 6px 0; }
button.tile { padding: 3px 10px; border: 1px solid var(--rule); }
button.line, button.note { padding: 2px 6px; }
[data-filter][aria-pressed="true"], #keys [aria-pressed="true"] { background: var(--wash); box-shadow: inset 0 0 0 1px var(--chosen); }
nav { display: flex; gap: 4px; margin: 0 6px; border-bottom: 1px solid var(--rule); }
nav button { padding: 4px 8px; color: var(--quiet); }
nav [aria-pressed="true"] { color: inherit; font-weight: 600; box-shadow: inset 0 -2px var(--chosen); }
#charts { flex: 1; min-height: 7em; padding: 4px 0; overflow-y: auto; }
h3, .split { margin: 14px 6px 4px; font-size: 1em; font-weight: 600; }
.split { display: flex; align-items: center; gap: 8px; white-space: nowrap; }
.split select { flex: 0 1 20em; font-weight: 400; }

#answers { border-top: 1px solid var(--rule); }
.tools { display: flex; align-items: center; gap: 6px; padding: 8px 14px 0; }
#search { flex: 1; }
.filters { height: 1.7em; padding: 3px 14px; white-space: nowrap; }
#total { color: var(--quiet); }
#filters { display: flex; gap: 4px; min-width: 0; }
.chip { display: flex; gap: 5px; min-width: 0; padding: 0 8px; border: 1px solid var(--rule); border-radius: 1em; background: var(--wash); }
#list { flex: 1; min-height: 0; overflow-y: auto; overflow-anchor: none; outline: none; border-top: 1px solid var(--rule); }
#extent { overflow: clip; }
.answer { position: relative; display: flex; align-items: center; gap: 10px; box-sizing: border-box; padding: 0 14px; border-bottom: 1px solid color-mix(in srgb, var(--rule) 50%, transparent); cursor: pointer; }
.answer .badge { margin: 0; }
.answer .text { flex: 1; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; line-height: 1.5; overflow: hidden; overflow-wrap: anywhere; }
.answer small { display: grid; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.answer[aria-selected="true"] { background: var(--wash); box-shadow: inset 2px 0 var(--chosen); }
#list:focus .answer[aria-selected="true"] { outline: 1px solid var(--chosen); outline-offset: -1px; }
footer { padding: 6px 14px; border-top: 1px solid var(--rule); }
#detail { height: 4.6em; display: flex; flex-direction: column; gap: 2px; }
#detail .name { flex: none; }
#detail .text { overflow-y: auto; white-space: pre-wrap; overflow-wrap: anywhere; line-height: 1.5; }
#keys { display: flex; flex-wrap: wrap; gap: 2px; margin: 2px -4px; font-size: 0.92em; }
#keys button { padding: 2px 5px 2px 4px; border-radius: 4px; white-space: nowrap; }
#keys button:nth-child(5) { margin-left: auto; }
kbd { display: inline-block; margin-right: 4px; padding: 0 4px; font: inherit; font-size: 0.9em; vertical-align: baseline; color: var(--quiet); background: var(--wash); border: 1px solid var(--rule); border-radius: 3px; box-shadow: none; }
#agreement { color: var(--quiet); font-size: 0.92em; }
.link { padding: 0 3px; border-radius: 3px; color: var(--vscode-textLink-foreground); }

@media (width < 900px) {
  h3, .chart { display: none; }
  [data-shown="drivers"] [data-chart="drivers"], [data-shown="topics"] [data-chart="topics"], [data-shown="split"] [data-chart="split"] { display: block; }
  .split { margin-top: 2px; }
}
@media (width < 430px) {
  .tile { grid-template-columns: minmax(0, 1fr); }
  .tile strong { font-size: 1.2em; }
}
@media (width >= 900px) {
  main { grid-template: minmax(0, 1fr) / minmax(0, 46fr) minmax(0, 54fr); border-top: 1px solid var(--rule); }
  nav { display: none; }
  #overview { padding-top: 8px; }
  #questions { max-height: none; }
  #charts { flex: none; display: flex; flex-direction: column; overflow: visible; }
  [data-chart="split"] { order: -1; }
  #answers { border-top: 0; border-left: 1px solid var(--rule); }
  #detail { height: 7.6em; }
}
`;
