import { type ParamsOf, surveyMethod, type SurveyRequest } from "../../protocol/survey";
import type { ServerContext } from "../context";
import type { CellMarking } from "./cell-marking";
import type { Reviews } from "./reviews";
import { isTableDocument } from "./table-document";

const REQUESTS: readonly SurveyRequest[] = [
  "overview",
  "answers",
  "locate",
  "edit",
  "useCodebook",
  "undo",
  "shared",
  "export",
  "cancel",
  "close",
];

/** Loads nothing more until a table is opened or reviewed. */
export function registerSurvey(context: ServerContext): void {
  let marking: CellMarking | undefined;
  let reviews: Promise<Reviews> | undefined;
  /** Open documents that only a review has shown to be tables: untitled ones, and Excel's "Unicode text". */
  const claimed = new Set<string>();
  const claim = (uri: string) => {
    const document = context.document(uri);
    if (!document) return;
    if (!isTableDocument(document)) claimed.add(uri);
    context.reformat(uri);
  };

  context.onChange((change) => change.kind === "closed" && claimed.delete(change.uri));
  context.addFormat((document) => {
    if (!isTableDocument(document) && !claimed.has(document.uri)) return undefined;
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the hook cannot wait
    marking ??= new (require("./cell-marking") as typeof import("./cell-marking")).CellMarking(context);
    return marking.splitterFor(document.uri, document.text);
  });
  context.connection.onRequest(surveyMethod("clearCache"), async () =>
    (await import("../../project/survey-review")).clearSurveyCache(),
  );
  for (const name of REQUESTS) {
    context.connection.onRequest(surveyMethod(name), async (params: ParamsOf<typeof name> & { uri: string }) => {
      reviews ??= import("./reviews").then(({ Reviews }) => new Reviews(context, claim));
      return (await reviews).handle(name, params);
    });
  }
}
