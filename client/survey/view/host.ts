import { isFailure, type ParamsOf, type ResultOf } from "../../../server/protocol/survey";
import type { Filter } from "../../../server/protocol/survey-page";
import type { Action, FromView, ToView, ViewRequest } from "../messages";
import type { Chart } from "./overview";

/** Where the analyst is. The editor keeps it, so that a window that is opened again goes on from there. */
export interface Bookmark {
  readonly column?: number;
  readonly filter: Filter;
  readonly chart: Chart;
  readonly by?: string;
  readonly search: string;
  readonly order: string;
  readonly index: number;
}

interface State {
  readonly uri?: string;
  readonly bookmark?: Bookmark;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromView): void;
  getState(): State | undefined;
  setState(state: State): void;
};

/** The view's line to the extension. */
export class Host {
  private readonly api = acquireVsCodeApi();
  private readonly waiting = new Map<number, (result: unknown) => void>();
  private requests = 0;

  constructor(listener: { changed(): void; progress(done: number): void }) {
    this.keep(this.bookmark);
    window.addEventListener("message", ({ data }: MessageEvent<ToView>) => {
      if (data.kind === "changed") listener.changed();
      if (data.kind === "progress") listener.progress(data.done);
      if (data.kind !== "reply") return;
      this.waiting.get(data.id)?.(data.result);
      this.waiting.delete(data.id);
    });
  }

  get bookmark(): Bookmark | undefined {
    return this.api.getState()?.bookmark;
  }

  keep(bookmark: Bookmark | undefined): void {
    this.api.setState({ uri: document.body.dataset.uri, bookmark });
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
