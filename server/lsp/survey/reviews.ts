import { InputError } from "../../common/input-error";
import { ChoiceNeeded } from "../../formats/table/reading";
import {
  type Failure,
  type ParamsOf,
  type ResultOf,
  surveyMethod,
  type SurveyNews,
  type SurveyRequest,
} from "../../protocol/survey";
import type { ServerContext } from "../context";
import { OpenReview } from "./open-review";

type Handlers = { [Name in SurveyRequest]: (params: ParamsOf<Name>) => Promise<ResultOf<Name>> | ResultOf<Name> };

/** The surveys that are under review. */
export class Reviews {
  private readonly open = new Map<string, OpenReview>();

  /** `onTable` is told when a survey is read afresh and is a table, not a list of lines. */
  constructor(
    private readonly context: ServerContext,
    private readonly onTable: (uri: string) => void,
  ) {
    context.onChange((change) => {
      if (change.kind === "reformatted") return;
      for (const uri of this.open.keys())
        if (!("uri" in change) || change.uri === uri) this.tell(uri, { kind: "changed" });
    });
  }

  async handle<Name extends SurveyRequest>(
    name: Name,
    params: ParamsOf<Name> & { uri: string },
  ): Promise<ResultOf<Name> | Failure> {
    const { uri } = params;
    const review = this.open.get(uri) ?? this.start(uri);
    if (name === "close") this.open.delete(uri);
    else this.open.set(uri, review);
    try {
      const handlers: Handlers = review;
      return await handlers[name](params);
    } catch (error) {
      if (error instanceof ChoiceNeeded)
        return { error: error.message, choice: error.choice, candidates: error.candidates };
      if (error instanceof InputError) return { error: error.message };
      throw error;
    }
  }

  private start(uri: string): OpenReview {
    const tell = (news: SurveyNews) => this.tell(uri, news);
    return new OpenReview(
      this.context,
      uri,
      tell,
      ({ dialect }) => dialect.delimiter !== undefined && this.onTable(uri),
    );
  }

  private tell(uri: string, news: SurveyNews): void {
    void this.context.connection.sendNotification(surveyMethod("news"), { uri, news });
  }
}
