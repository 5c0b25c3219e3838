import type { TableChoices } from "../../formats/table/reading";
import type { ReviewRequest } from "../../protocol/survey";
import type { ServerContext } from "../context";
import type { CellMarking } from "./cell-marking";
import type { Reviews } from "./reviews";
import { isTableDocument } from "./table-document";

const REQUESTS: readonly ReviewRequest[] = [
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
  /** Open documents that a review has read as tables, and how. They may be untitled, or Excel's "Unicode text". */
  const claimed = new Map<string, TableChoices>();
  const claim = (uri: string, choices: TableChoices) => {
    if (!context.document(uri)) return;
    claimed.set(uri, choices);
    context.reformat(uri);
  };

  context.onChange((change) => change.kind === "closed" && claimed.delete(change.uri));
  context.addFormat((document) => {
    if (!isTableDocument(document) && !claimed.has(document.uri)) return undefined;
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the hook cannot wait
    marking ??= new (require("./cell-marking") as typeof import("./cell-marking")).CellMarking(context, claimed);
    return marking.splitterFor(document.uri, document.text);
  });
  context.onRequest("tonewalk/survey/clearCache", async () => {
    await (await import("../../host/cache")).clearSurveyCache();
    return null;
  });
  for (const name of REQUESTS) {
    context.onRequest(`tonewalk/survey/${name}`, async (params) => {
      reviews ??= import("./reviews").then(({ Reviews }) => new Reviews(context, claim));
      return (await reviews).handle(name, params);
    });
  }
}
