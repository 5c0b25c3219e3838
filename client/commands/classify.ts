import {
  type Disposable,
  env,
  ProgressLocation,
  type QuickPickItem,
  QuickPickItemKind,
  Range,
  type TextEditor,
  ThemeIcon,
  window,
} from "vscode";
import type { Classification, ClassifiedSentence } from "../../server/protocol/editor";
import { fromRange, select } from "../ranges";
import type { Server } from "../server";
import { countOf, escapeIcons, verdictText } from "../wording";
import type { ParamsOf } from "../../server/protocol/requests";
import { focusedText } from "./focus";
import { registerCommand } from "./register";

const ICONS = { positive: "add", negative: "remove", neutral: "circle-small", unsupported: "question" };
const MOST_LISTED = 2000;
/** In characters. The sentence model takes a second or more over it. */
const LONG_SELECTION = 20_000;
const LONGEST_LABEL = 300;

interface SentenceRow extends QuickPickItem {
  readonly sentence?: ClassifiedSentence;
}

export function registerClassify(server: Server): Disposable {
  return registerCommand("tonewalk.classifySelection", async () => {
    const focus = await focusedText();
    if (!focus) return void window.showInformationMessage("Select some text to classify first.");
    const { document, editor } = focus;
    const selected = focus.selections.filter(({ isEmpty }) => !isEmpty).sort((a, b) => a.start.compareTo(b.start));
    const ranges = selected.length > 0 ? selected : [document.validateRange(new Range(0, 0, document.lineCount, 0))];
    const selections = ranges.map((range) => ({ range: fromRange(range), text: document.getText(range) }));
    const result = await classify(server, { uri: server.uriOf(document), selections });
    if (result.sentences.length === 0) void window.showInformationMessage("There are no words here to classify.");
    else show(result, selected.length > 0 ? "Selection" : "Document", editor);
    return result;
  });
}

function classify(server: Server, params: ParamsOf<"tonewalk/classify">): Thenable<Classification> {
  const isLong = params.selections.reduce((sum, { text }) => sum + text.length, 0) > LONG_SELECTION;
  const location = isLong ? ProgressLocation.Notification : ProgressLocation.Window;
  return window.withProgress({ title: "Classifying", location, cancellable: true }, (progress, token) => {
    let shown = 0;
    const listener = server.on("tonewalk/classifying", ({ done }) => {
      progress.report({ increment: 100 * (done - shown) });
      shown = done;
    });
    return server.ask("tonewalk/classify", params, token).finally(() => void listener.dispose());
  });
}

function show(result: Classification, subject: string, editor: TextEditor | undefined): void {
  const heading = `${subject}: ${verdictText(result)} (${countOf(result.sentences.length, "sentence")})`;
  const unlisted = result.sentences.length - MOST_LISTED;
  const picker = window.createQuickPick<SentenceRow>();
  picker.title = heading;
  picker.placeholder = "Choose a sentence to go to it, or type to filter";
  picker.matchOnDetail = true;
  picker.buttons = [{ iconPath: new ThemeIcon("copy"), tooltip: "Copy as text" }];
  picker.items = [
    ...result.sentences.slice(0, MOST_LISTED).map(rowOf),
    { label: unlisted > 0 ? `${unlisted} more in the copy` : "", kind: QuickPickItemKind.Separator },
    { label: "$(copy) Copy as text", alwaysShow: true },
  ];
  const copy = async () => {
    picker.hide();
    await env.clipboard.writeText([heading, ...result.sentences.map(paragraphOf)].join("\n\n") + "\n");
    window.setStatusBarMessage("Copied", 3000);
  };
  picker.onDidTriggerButton(copy);
  picker.onDidAccept(async () => {
    const sentence = picker.activeItems[0]?.sentence;
    if (!sentence) return copy();
    picker.hide();
    if (editor) select(editor, sentence.range);
  });
  picker.onDidHide(() => void picker.dispose());
  picker.show();
}

function rowOf(sentence: ClassifiedSentence): SentenceRow {
  return {
    sentence,
    label: `$(${sentence.rudeness ? "flame" : ICONS[sentence.label]}) ${escapeIcons(sentence.text.slice(0, LONGEST_LABEL))}`,
    detail: escapeIcons(explanationOf(sentence)),
  };
}

function paragraphOf(sentence: ClassifiedSentence): string {
  return `Line ${sentence.range.start.line + 1}: ${sentence.text}\n  ${explanationOf(sentence)}`;
}

function explanationOf(sentence: ClassifiedSentence): string {
  return [verdictText(sentence), ...(sentence.rudeness ? [sentence.rudeness] : []), ...sentence.reasons].join(" · ");
}
