import type { Workspace } from "../workspace/workspace";

export function registerRephrasing(workspace: Workspace): void {
  workspace.onRequest("tonewalk/findSentences", async ({ uri, range }) =>
    (await import("./rephrasing")).findSentences(workspace, uri, range),
  );
  workspace.onRequest("tonewalk/checkRephrasing", async ({ uri, range, answer }, signal) =>
    (await import("./rephrasing")).checkRephrasing(workspace, uri, range, answer, signal),
  );
}
