import type { SurveyNews } from "../../../server/protocol/survey";
import type { Failure, FromView, ToView, ViewCalls } from "../messages";
import type { Bookmark } from "./bookmark";

interface KeptState {
  readonly uri: string;
  readonly place?: Bookmark;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromView): void;
  getState(): KeptState | undefined;
  setState(state: KeptState): void;
};

/** A request that failed for a reason that the user can be told. */
export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error);
  }
}

/** The view's line to the extension. */
export class ViewHost {
  private readonly api = acquireVsCodeApi();
  private readonly waiting = new Map<number, (reply: Extract<ToView, { kind: "reply" }>) => void>();
  private calls = 0;

  constructor(listener: (news: SurveyNews) => void) {
    this.keep(this.bookmark);
    window.addEventListener("message", ({ data }: MessageEvent<ToView>) => {
      if (data.kind !== "reply") return listener(data);
      this.waiting.get(data.id)?.(data);
      this.waiting.delete(data.id);
    });
  }

  get bookmark(): Bookmark | undefined {
    return this.api.getState()?.place;
  }

  keep(place: Bookmark | undefined): void {
    this.api.setState({ uri: decodeURIComponent(document.body.dataset.subject ?? ""), place });
  }

  /** Rejects with a `Refusal`. */
  async ask<Name extends keyof ViewCalls>(name: Name, params: ViewCalls[Name][0]): Promise<ViewCalls[Name][1]> {
    const id = ++this.calls;
    const { result, failure } = await new Promise<Extract<ToView, { kind: "reply" }>>((resolve) => {
      this.waiting.set(id, resolve);
      this.api.postMessage({ id, name, params: params as never });
    });
    if (failure) throw new Refusal(failure);
    return result;
  }
}
