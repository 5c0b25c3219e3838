import {
  type CodeAction,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Command,
} from "vscode-languageserver/node";
import { APPLY_EDIT } from "../capabilities";
import { PATIENCE_MS } from "../documents/reading";
import { labellingFixes } from "../learning/labelling";
import { rewordingFixes } from "../rewording/rewordings";
import type { Workspace } from "../workspace/workspace";
import { excuseFixes } from "./excusing";
import type { FixProvider } from "./fix-request";

/** In the order that their fixes are listed. */
const PROVIDERS: readonly FixProvider[] = [rewordingFixes, excuseFixes, labellingFixes];

export async function quickFixes(
  server: Workspace,
  { textDocument, range, context }: CodeActionParams,
  signal: AbortSignal,
): Promise<(CodeAction | Command)[]> {
  const analysis = (await server.documents.judged(textDocument.uri))?.analysis;
  if (!analysis?.judges.settings.enabled) return [];
  const { document } = analysis;
  const { revision } = document;
  const excerpt = document.excerptAt(document.spanOf(range));
  if (!excerpt) return [];
  await server.documents.readNow(analysis, [excerpt], signal, PATIENCE_MS);

  const { paragraph, span: selected } = excerpt;
  const diagnostics = context.diagnostics.filter(({ source }) => source === "tonewalk");
  const isAutomatic = context.triggerKind === CodeActionTriggerKind.Automatic;
  const request = { analysis, paragraph, selected, isAutomatic, diagnostics, server, signal };
  const fixes = (await Promise.all(PROVIDERS.map(async (provide) => provide(request)))).flat();
  // Their edits would fall in the wrong place.
  if (document.revision !== revision) return [];
  if (!server.client.takesActions) return fixes.flatMap(asCommand);
  return fixes.map((fix) => ({ kind: "quickfix", diagnostics, ...fix }));
}

function asCommand({ title, edit, command }: CodeAction): Command[] {
  if (edit) return [{ title, command: APPLY_EDIT, arguments: [edit] }];
  return command ? [{ ...command, title }] : [];
}
