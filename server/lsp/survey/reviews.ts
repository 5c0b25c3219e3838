import { InputError } from "../../common/input-error";
import { type Failure, type ParamsOf, type ResultOf, surveyMethod, type SurveyRequest } from "../../protocol/survey";
import type { ServerContext } from "../context";
import { OpenReview } from "./open-review";

/** A burst of typing, or of moves in the γ picker, makes one update. */
const PAUSE_MS = 250;

type Handlers = { [Name in SurveyRequest]: (params: ParamsOf<Name>) => Promise<ResultOf<Name>> | ResultOf<Name> };

/** The surveys that are under review. */
export class Reviews {
  private readonly open = new Map<string, OpenReview>();
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly context: ServerContext,
    private readonly onTable: (uri: string) => void,
  ) {
    context.onChange((change) => {
      for (const uri of this.open.keys()) if (change.kind === "judges" || change.uri === uri) this.announce(uri);
    });
  }

  async handle<Name extends SurveyRequest>(
    name: Name,
    params: ParamsOf<Name> & { uri: string },
  ): Promise<ResultOf<Name> | Failure> {
    const { uri } = params;
    const review = this.open.get(uri) ?? new OpenReview(this.context, uri, this.onTable);
    if (name === "close") this.open.delete(uri);
    else this.open.set(uri, review);
    try {
      const handlers: Handlers = review;
      return await handlers[name](params);
    } catch (error) {
      if (error instanceof InputError) return { error: error.message };
      throw error;
    }
  }

  private announce(uri: string): void {
    clearTimeout(this.timers.get(uri));
    const send = () => {
      this.timers.delete(uri);
      void this.context.connection.sendNotification(surveyMethod("changed"), { uri });
    };
    this.timers.set(uri, setTimeout(send, PAUSE_MS));
  }
}
