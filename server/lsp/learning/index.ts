import type { ServerContext } from "../context";
import type { Lessons } from "./lessons";

export function registerLearning(context: ServerContext): void {
  let loaded: Promise<Lessons> | undefined;
  const lessons = () => (loaded ??= import("./lessons").then(({ Lessons }) => new Lessons(context)));
  context.onRequest("tonewalk/learn", async ({ uris, uri }, signal) => (await lessons()).learn(uris, uri, signal));
  context.onRequest("tonewalk/lookUpWord", async ({ uri, word, server }, signal) =>
    (await lessons()).lookUp(word, server, uri, signal),
  );
  context.onRequest("tonewalk/saveLinks", async ({ id, words }) => (await lessons()).save(id, words));
}
