import { noProse } from "../../formats/block";
import { formatOfDocument, isCode } from "../../formats/registry";
import type { ServerContext } from "../context";
import { pathOf } from "../workspace/places";

/** Keeps source code unread, but for where `tonewalk.comments` is on. */
export function registerComments(context: ServerContext): void {
  /** For each open document of code, whether its comments are read. */
  const isRead = new Map<string, boolean>();
  context.addFormat(({ uri, languageId }) => {
    if (!isCode(formatOfDocument(languageId, pathOf(uri)))) return undefined;
    isRead.set(uri, isRead.get(uri) ?? false);
    return isRead.get(uri) ? undefined : noProse;
  });

  async function follow(uri: string): Promise<void> {
    const { comments } = (await context.judgesFor(uri)).settings;
    if (isRead.get(uri) !== !comments) return;
    isRead.set(uri, comments);
    context.reformat(uri);
  }

  context.onChange((change) => {
    if (change.kind === "closed") isRead.delete(change.uri);
    const uris = change.kind === "judges" ? [...isRead.keys()] : change.kind === "opened" ? [change.uri] : [];
    for (const uri of uris) if (isRead.has(uri)) follow(uri).catch((error: unknown) => context.report(error));
  });
}
