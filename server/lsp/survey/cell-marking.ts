import type { Splitter } from "../../formats/block";
import { cellSplitter } from "../../formats/table/cells";
import { HEAD_LENGTH, type Layout, layoutOfText } from "../../formats/table/layout";
import type { TableChoices } from "../../formats/table/reading";
import { answerColumns } from "../../survey/columns";
import { readStore } from "../../project/surveys";
import { EMPTY_STORE } from "../../survey/store";
import type { ServerContext } from "../context";

/** An edit seldom changes the layout, so that is checked only once typing has paused. */
const PAUSE_MS = 600;

interface Plan {
  readonly layout: Layout;
  readonly columns: readonly number[];
}

/** Confines the marks in open tables to their free-text cells. */
export class CellMarking {
  private readonly open = new Map<string, { signature: string; timer?: NodeJS.Timeout }>();

  constructor(
    private readonly context: ServerContext,
    private readonly choices: ReadonlyMap<string, TableChoices>,
  ) {
    context.onChange((change) => {
      if (change.kind !== "edited" && change.kind !== "closed") return;
      const state = this.open.get(change.uri);
      clearTimeout(state?.timer);
      if (change.kind === "closed") this.open.delete(change.uri);
      else if (state) state.timer = setTimeout(() => this.checkLayout(change.uri), PAUSE_MS);
    });
  }

  splitterFor(uri: string, text: string): Splitter {
    const plan = this.planFor(uri, text);
    clearTimeout(this.open.get(uri)?.timer);
    this.open.set(uri, { signature: signatureOf(plan) });
    return cellSplitter(plan.layout, plan.columns);
  }

  private checkLayout(uri: string): void {
    const document = this.context.document(uri);
    if (!document) return;
    const head = document.getText({ start: 0, end: Math.min(HEAD_LENGTH, document.length) });
    if (signatureOf(this.planFor(uri, head)) !== this.open.get(uri)?.signature) this.context.reformat(uri);
  }

  private planFor(uri: string, text: string): Plan {
    const layout = layoutOfText(text, true, this.choices.get(uri));
    let store = EMPTY_STORE;
    try {
      store = readStore(this.context.projectFolderFor(uri));
    } catch (error) {
      this.context.report(error);
    }
    return { layout, columns: answerColumns(layout, store).toSorted((a, b) => a - b) };
  }
}

function signatureOf({ layout: { dialect, header }, columns }: Plan): string {
  return JSON.stringify([dialect, header.length, columns.map((column) => [column, header.headings[column].question])]);
}
