import type { Stretch } from "./outline";

/** In the writer's reply, just after "On … wrote:", or among the earlier messages that fill the rest of an email. */
export type ThreadPlace = "reply" | "attribution" | "history";

/** It may be wrapped once. A date or an address tells it from the same words in an essay. */
const ATTRIBUTION =
  /^ *(?:On|Am|Le|El|Il|Em|Op) (?=.{0,200}(?:\d:\d\d|\d[/.-]\d+[/.-]\d|@|\d.{1,12}\d{4})).{4,200}?\s{1,3}(?:wrote|schrieb|a écrit|escribió|ha scritto|escreveu|schreef)\b.{0,100}: *$/m;
const HISTORY =
  /^ *(?:-{2,20} ?(?:Original|Forwarded) message ?-{2,20} *$|Begin forwarded message:|\**Sent:\** .{0,40}\d{4}\b.{0,12}\d:\d\d)/im;

/** Calls quoted what an email program put below the reply. Where it has put ">" before that, only those lines are. */
export function followThread(
  given: readonly Stretch[],
  place: ThreadPlace,
): { stretches: Stretch[]; place: ThreadPlace } {
  const stretches = given.flatMap((stretch): Stretch[] => {
    const { start, text, kind } = stretch;
    if (kind === "comment" || !/\S/.test(text)) return [stretch];
    if (place === "attribution") place = kind === "quoted" ? "reply" : "history";
    if (place === "history") return [{ start, text, kind: "quoted" }];
    const found = kind === "own" && (HISTORY.exec(text) ?? ATTRIBUTION.exec(text));
    if (!found) return [stretch];
    const isLast = text.slice(found.index + found[0].length).trim() === "";
    place = isLast && !HISTORY.test(found[0]) ? "attribution" : "history";
    return [
      { start, text: text.slice(0, found.index), kind },
      { start: start + found.index, text: text.slice(found.index), kind: "quoted" },
    ];
  });
  return { stretches, place };
}
