import {
  CodeAction,
  CodeActionKind,
  commands,
  languages,
  type Range,
  type TextDocument,
  type TextEditor,
  window,
  workspace,
} from "vscode";

const PROBE = CodeActionKind.Empty.append("tonewalk.focus");
/** An editor that cannot be written to runs no code actions, and so never answers. */
const PROBE_MS = 1000;

/** The text that has the keyboard. The commit box has no `editor`. */
export interface Focus {
  readonly document: TextDocument;
  readonly selections: readonly Range[];
  readonly editor?: TextEditor;
}

export async function focusedText(): Promise<Focus | undefined> {
  const hasMessage = workspace.textDocuments.some((one) => one.languageId === "scminput" && one.getText() !== "");
  const probed = hasMessage ? await probe() : undefined;
  if (probed?.document.languageId === "scminput") return probed;
  const editor = window.activeTextEditor;
  return editor && { document: editor.document, selections: editor.selections, editor };
}

/** The commit box is never the active text editor. Only a provider that it calls learns of its focus and selection. */
async function probe(): Promise<Focus | undefined> {
  let answer: (focus?: Focus) => void = () => undefined;
  const answered = new Promise<Focus | undefined>((resolve) => (answer = resolve));
  const provider = languages.registerCodeActionsProvider(
    [{ language: "*" }, { language: "scminput" }],
    {
      provideCodeActions(document, selection, { only }) {
        if (!only?.contains(PROBE) || only.value === "") return [];
        answer({ document, selections: [selection] });
        // With no action to apply, the editor would say that there is none.
        return [new CodeAction("", PROBE)];
      },
    },
    { providedCodeActionKinds: [PROBE] },
  );
  const timer = setTimeout(answer, PROBE_MS);
  try {
    await commands.executeCommand("editor.action.codeAction", { kind: PROBE.value, apply: "first" });
    return await answered;
  } finally {
    clearTimeout(timer);
    setTimeout(() => void provider.dispose(), PROBE_MS);
  }
}
