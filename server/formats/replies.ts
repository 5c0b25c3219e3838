import type { Stretch } from "./outline";

/**
 * Before any text, in the writer's reply, just after a "From:" line or "On … wrote:", or among the earlier messages
 * that fill the rest of an email.
 */
export type ThreadPlace = "opening" | "reply" | "sender" | "attribution" | "history";

/** It may be wrapped once. A date or an address tells it from the same words in an essay. */
const ATTRIBUTION =
  /^ *(?:On|Am|Le|El|Il|Em|Op) (?=.{0,200}(?:\d:\d\d|\d[/.-]\d+[/.-]\d|@|\d.{1,12}\d{4})).{4,200}?\s{1,3}(?:wrote|schrieb|a écrit|escribió|ha scritto|escreveu|schreef)\b.{0,100}: *$/m;
const TIME = String.raw`.{0,40}\d{4}\b.{0,12}\d:\d\d`;
const HISTORY = new RegExp(
  String.raw`^ *(?:-{2,20} ?(?:Original|Forwarded) message ?-{2,20} *$|Begin forwarded message:|\**(?:Sent|Gesendet|Envoyé|Enviado(?: el)?|Enviada em|Inviato|Verzonden)\s?:\** ${TIME})`,
  "im",
);
/** Minutes and memos have a date too, so it heads an earlier message only below a sender, and below some reply. */
const SENDER = String.raw`^ *\**From:\** .{1,200}`;
const DATE = String.raw` *\**Date:\** ${TIME}`;
const ENDS_IN_SENDER = new RegExp(`${SENDER}(?![^])`, "m");
const DATED_HEADER = { reply: new RegExp(String.raw`${SENDER}\n${DATE}`, "m"), sender: new RegExp(`^${DATE}`) };

function historyIn(text: string, place: ThreadPlace): RegExpExecArray | null {
  return HISTORY.exec(text) ?? (place === "reply" || place === "sender" ? DATED_HEADER[place].exec(text) : null);
}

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
    const history = kind === "own" ? historyIn(text, place) : null;
    const found = history ?? (kind === "own" && ATTRIBUTION.exec(text));
    if (!found) {
      place = place !== "opening" && kind === "own" && ENDS_IN_SENDER.test(text) ? "sender" : "reply";
      return [stretch];
    }
    const isLast = text.slice(found.index + found[0].length).trim() === "";
    place = isLast && !history ? "attribution" : "history";
    return [
      { start, text: text.slice(0, found.index), kind },
      { start: start + found.index, text: text.slice(found.index), kind: "quoted" },
    ];
  });
  return { stretches, place };
}
