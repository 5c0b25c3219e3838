import type { GivenLabel, ListedAnswer } from "../../../../server/protocol/survey";
import type { ReviewView } from "../review";

/** In the order of their keys, from 1. */
export const GIVEN_LABELS: readonly GivenLabel[] = ["positive", "neutral", "negative", "none"];

/** What the analyst does in the list. Each step waits for the list that is on its way, so no key falls on an old one. */
export class Labelling {
  private steps = Promise.resolve();
  /** Labels that are shown at once, since learning from one takes a moment in a large survey. */
  private readonly pending = new Set<{ answer: ListedAnswer; label: GivenLabel }>();

  constructor(private readonly view: ReviewView) {}

  get index(): number {
    return Math.max(0, Math.min(this.view.place.index, this.view.list.length - 1));
  }

  /** The answer as it is to be shown, which may be ahead of the server. */
  shownAt(index: number): ListedAnswer | undefined {
    const answer = this.view.list.drawnAt(index);
    const early = [...this.pending].findLast(
      (one) => one.answer.text === answer?.text && one.answer.question === answer.question,
    );
    return answer && early ? { ...answer, label: early.label, by: "analyst" } : answer;
  }

  step(by: number): void {
    this.withAnswer(() => this.select(this.index + by));
  }

  select(index: number): void {
    this.view.move({ index: Math.max(0, Math.min(this.view.list.length - 1, index)) });
  }

  /** Labels the selected answer, and moves on. "agree" keeps the label that it shows, and "clear" takes one back. */
  label(choice: GivenLabel | "agree" | "clear"): void {
    this.withAnswer((answer) => {
      const label =
        choice === "clear" ? undefined : choice === "agree" ? (this.shownAt(this.index) ?? answer).label : choice;
      if (label === "unsupported") return this.select(this.index + 1);
      const early = label && { answer, label };
      if (early) this.pending.add(early);
      void this.view.edit({ kind: "label", answer: keyOf(answer), label }).then(() => {
        if (early) this.pending.delete(early);
        this.view.redraw();
      });
      if (label) this.select(this.index + 1);
    });
  }

  /** Puts the selected answer in a theme, or takes it out. */
  code(theme: string, isIn: boolean, andStep = false): void {
    this.withAnswer((answer) => {
      void this.view.edit({ kind: "code", answer: keyOf(answer), theme, isIn });
      if (andStep) this.select(this.index + 1);
    });
  }

  undo(): void {
    this.steps = this.steps.then(() => {
      this.pending.clear();
      this.view.undo();
    });
  }

  reveal(takeFocus: boolean): void {
    this.withAnswer(({ response }) => {
      const { host, question, place } = this.view;
      if (!question || place.filter.isEarlierExport) return;
      void this.view.attempt(() => host.ask("reveal", { question: question.name, response, takeFocus }));
    });
  }

  private withAnswer(act: (answer: ListedAnswer) => void): void {
    this.steps = this.steps.then(async () => {
      const answer = await this.view.list.answerAt(this.index);
      if (answer) act(answer);
    });
  }
}

function keyOf({ question, text }: ListedAnswer) {
  return { question, text };
}
