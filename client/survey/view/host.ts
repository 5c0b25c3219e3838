import { isFailure, type ParamsOf, type ResultOf } from "../../../server/protocol/survey";
import type { Action, FromView, ToView, ViewRequest } from "../messages";

declare function acquireVsCodeApi(): { postMessage(message: FromView): void; setState(state: unknown): void };

/** The view's line to the extension. */
export class Host {
  private readonly api = acquireVsCodeApi();
  private readonly waiting = new Map<number, (result: unknown) => void>();
  private requests = 0;

  constructor(listener: { changed(): void; progress(done: number): void }) {
    // It lets the view be restored when the window is opened again.
    this.api.setState({ uri: document.body.dataset.uri });
    window.addEventListener("message", ({ data }: MessageEvent<ToView>) => {
      if (data.kind === "changed") listener.changed();
      if (data.kind === "progress") listener.progress(data.done);
      if (data.kind !== "reply") return;
      this.waiting.get(data.id)?.(data.result);
      this.waiting.delete(data.id);
    });
  }

  /** Rejects with a message for the user. */
  async ask<Name extends ViewRequest>(request: Name, params: ParamsOf<Name>): Promise<ResultOf<Name>> {
    const id = ++this.requests;
    const result = await new Promise((resolve) => {
      this.waiting.set(id, resolve);
      this.api.postMessage({ id, request, params });
    });
    if (isFailure(result)) throw new Error(result.error);
    return result as ResultOf<Name>;
  }

  act(action: Action): void {
    this.api.postMessage(action);
  }
}
