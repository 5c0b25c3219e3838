import type { TableChoices } from "../../formats/table/reading";
import type { ReviewParams, ReviewRequest, ReviewResult, SurveyNews } from "../../protocol/survey";
import type { ServerContext } from "../context";
import { OpenReview } from "./open-review";

type ReviewHandlers = {
  [Name in ReviewRequest]: (params: ReviewParams<Name>) => Promise<ReviewResult<Name>> | ReviewResult<Name>;
};

/** The surveys that are under review. */
export class Reviews {
  private readonly open = new Map<string, OpenReview>();

  /** `onTable` is told when a table, and not a list of lines, has been read in a new way. */
  constructor(
    private readonly context: ServerContext,
    private readonly onTable: (uri: string, choices: TableChoices) => void,
  ) {
    context.onChange((change) => {
      if (change.kind === "reformatted") return;
      for (const [uri, review] of this.open)
        if (change.kind === "judges" || review.uris.includes(change.uri)) this.tell(uri, { kind: "changed" });
    });
  }

  async handle<Name extends ReviewRequest>(
    name: Name,
    { uri, ...params }: { uri: string },
  ): Promise<ReviewResult<Name>> {
    const review =
      this.open.get(uri) ??
      new OpenReview(
        this.context,
        uri,
        (news) => this.tell(uri, news),
        (choices) => this.onTable(uri, choices),
      );
    if (name === "close") this.open.delete(uri);
    else this.open.set(uri, review);
    const handlers: ReviewHandlers = review;
    return handlers[name](params);
  }

  private tell(uri: string, news: SurveyNews): void {
    this.context.notify("tonewalk/survey/news", { uri, news });
  }
}
