import type { CancellationToken } from "vscode-languageserver";
import type { Requests } from "../../protocol/learning";
import type { ServerContext } from "../context";
import type { Lessons } from "./lessons";

export function registerLearning(context: ServerContext): void {
  let lessons: Promise<Lessons> | undefined;
  function handle<Method extends keyof Requests>(
    method: Method,
    answer: (
      lessons: Lessons,
      parameters: Requests[Method][0],
      token: CancellationToken,
    ) => Promise<Requests[Method][1]>,
  ): void {
    context.connection.onRequest(method, async (parameters: Requests[Method][0], token: CancellationToken) => {
      try {
        lessons ??= import("./lessons").then(({ Lessons }) => new Lessons(context));
        return await answer(await lessons, parameters, token);
      } catch (error) {
        if (!token.isCancellationRequested) context.report(error);
        return null;
      }
    });
  }
  handle("tonewalk/learn", (all, { uris }, token) => all.learn(uris, token));
  handle("tonewalk/lookUpWord", (all, { uri, word, server }, token) => all.lookUp(word, server, uri, token));
  handle("tonewalk/saveLinks", (all, { id, words }) => all.save(id, words));
}
