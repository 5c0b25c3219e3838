import { type Connection, type Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import type { Problem } from "../../lexicon/overlay/fields";
import { uriOfPath } from "../workspace/places";

const MOST_PER_FILE = 100;
/** LSP takes a character past the end of a line to mean its end. */
const LINE_END = 10_000;

/** Shows the bad lines of word files as diagnostics, whether or not the files are open. */
export class WordFileProblems {
  private published = new Map<string, Diagnostic[]>();

  constructor(private readonly connection: Connection) {}

  publish(problems: readonly Problem[]): void {
    const byFile = new Map<string, Diagnostic[]>();
    for (const { file, line, message } of problems) {
      const diagnostics = byFile.get(file) ?? [];
      byFile.set(file, diagnostics);
      const range = { start: { line: line - 1, character: 0 }, end: { line: line - 1, character: LINE_END } };
      if (diagnostics.length < MOST_PER_FILE && !diagnostics.some((known) => known.range.start.line === line - 1)) {
        diagnostics.push({
          range,
          message,
          severity: DiagnosticSeverity.Warning,
          source: "tonewalk",
          code: "bad-line",
        });
      }
    }
    for (const file of new Set([...this.published.keys(), ...byFile.keys()])) {
      const diagnostics = byFile.get(file) ?? [];
      if (JSON.stringify(diagnostics) === JSON.stringify(this.published.get(file))) continue;
      void this.connection.sendDiagnostics({ uri: uriOfPath(file), diagnostics });
    }
    this.published = byFile;
  }
}
