export const STYLE = `
  main { max-width: 52em; padding: 0.5em 0 2em; line-height: 1.45; }
  header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1em; }
  h1 { margin: 0.4em 0; font-size: 1.35em; font-weight: 600; overflow-wrap: anywhere; }
  h2 { margin: 1.1em 0 0.5em; font-size: 1em; font-weight: 600; }
  p, ol { margin: 0; padding: 0; }
  button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: start; cursor: pointer; }
  button:focus-visible { outline: 1px solid var(--vscode-focusBorder); outline-offset: 1px; }
  .tone { font-size: 1.1em; }
  .note { color: var(--vscode-descriptionForeground); }
  .link { color: var(--vscode-textLink-foreground); white-space: nowrap; }
  .link:hover, .sentence:hover { text-decoration: underline; }

  .chart {
    display: flex; height: 110px; margin-bottom: 1.3em;
    background: linear-gradient(var(--vscode-descriptionForeground) 0 0) center / 100% 1px no-repeat;
  }
  .chart button { position: relative; flex: 1; min-width: 0; }
  .chart button:hover { background: var(--vscode-list-hoverBackground); }
  .chart span { position: absolute; left: 10%; right: 10%; max-width: 3em; min-height: 2px; margin: auto; }
  .chart .up { bottom: 50%; background: var(--vscode-tonewalk-positiveUnderline); }
  .chart .down { top: 50%; background: var(--vscode-tonewalk-negativeUnderline); }
  .chart .rude::after {
    content: "▲"; position: absolute; top: 100%; left: 50%; transform: translateX(-50%);
    font-size: 0.8em; color: var(--vscode-editorWarning-foreground);
  }
  .caption { height: 2.9em; overflow: hidden; }

  li { margin: 0.6em 0; padding-left: 0.7em; list-style: none; overflow-wrap: anywhere; }
  .rude li { border-left: 3px solid var(--vscode-editorWarning-foreground); }
  .negative li { border-left: 3px dotted var(--vscode-tonewalk-negativeUnderline); }
`;
