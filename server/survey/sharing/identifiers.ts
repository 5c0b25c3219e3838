import type { Span } from "../../text/passage";

/** A stretch of an answer that a report must not show, and what to call it instead. */
export interface Secret extends Span {
  readonly kind: "name" | "phone" | "email" | "address" | "link" | "date" | "number" | "…";
}

const STREET =
  "street|st|road|rd|avenue|ave|lane|ln|drive|close|court|crescent|terrace|boulevard|blvd|way|place|square|gardens|grove|row|mews|walk|hill|parade|highway|circle|view|rise|green|park|house";
/** These are never anything but streets, so need no number. */
const SURE_STREET = "Street|Road|Avenue|Lane|Crescent|Terrace|Boulevard|Drive|Close|Gardens|Grove|Mews";
const NOT_A_STREET_NAME = String.raw`(?!(?:min(?:ute)?s?|hours?|hrs?|miles?|days?|weeks?|years?|times?|people|the|a|to|in|on|of|for|and|car)\b)`;
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`;
const SPOKEN_DIGIT = "(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple)";
const KIND_OF_NUMBER =
  "staff|employee|payroll|badge|patient|nhs|hospital|member(?:ship)?|account|customer|student|order|booking|case|ticket|policy|card";

/** Earlier patterns win. */
const PATTERNS: readonly (readonly [Secret["kind"], RegExp])[] = [
  ["email", /[\p{L}\d._%+'-]+ ?(?:@|[([]at[)\]]) ?[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu],
  ["email", /[\p{L}\d._-]+(?: dot [\p{L}\d]+)* at [\p{L}\d-]+(?: dot [\p{L}\d]+)+/giu],
  ["link", /(?:https?:\/\/|www\.)\S*[^\s.,;)]|\b[\w.-]+\.(?:com|org|net|uk|io)\/\S*[^\s.,;)]/gi],
  ["name", /[\p{L}\d._-]*@[\p{L}\d_.]*[\p{L}\d_]/gu],
  [
    "date",
    new RegExp(
      String.raw`\b\d{1,4}([-/.])\d\d?\1\d{2,4}\b(?![-.]\d)|\b\d\d?(?:st|nd|rd|th)? (?:of )?${MONTH},? \d{4}|\b${MONTH} \d\d?(?:st|nd|rd|th)?,? \d{4}`,
      "gi",
    ),
  ],
  [
    "number",
    new RegExp(
      String.raw`(?<=\b(?:(?:${KIND_OF_NUMBER}) ?(?:number|no\.?|num|#)|id|ref(?:erence)?|ext(?:ension)?|room|bed|desk|locker)(?: is| was)?[ :#.]{0,3})(?:[a-z]{1,4}[-/]?)?\d(?:[\w/-]| \d)*`,
      "gi",
    ),
  ],
  ["phone", /[+(]{0,2}\p{Nd}(?:[ \u00a0().–-]{0,3}\p{Nd}){6,}/gu],
  ["phone", new RegExp(String.raw`\b${SPOKEN_DIGIT}(?:[ ,-]+${SPOKEN_DIGIT}){5,}\b`, "gi")],
  [
    "address",
    new RegExp(
      String.raw`\b(?:(?:flat|apt|apartment|unit|suite)\.? ?\w{1,4},? )?\d+[a-z]?,? (?:${NOT_A_STREET_NAME}[\p{L}'’.]+ ){1,3}(?:${STREET})\b`,
      "giu",
    ),
  ],
  ["address", new RegExp(String.raw`(?:\p{Lu}[\p{L}'’]+ ){1,2}(?:${SURE_STREET})\b`, "gu")],
  ["address", /\b(?:flat|apt|apartment|suite|p\.? ?o\.? box|(?<=live at )(?:number|no))\.? ?#?\d+[a-z]?\b/gi],
  [
    "address",
    /\p{L}+(?:stra(?:ß|ss)e|str\.|straat|weg|platz|gasse|laan) \d+\w?|(?:\d+,? )?\b(?:rue|calle|avenida|rua|viale|piazza) [\p{L}' ]{3,30}(?:,? \d+)?/giu,
  ],
  ["address", /\b[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}\b|\b[a-z]\d[a-z] ?\d[a-z]\d\b/gi],
  [
    "address",
    /(?<=\b(?:live|lives|living) (?:at|on|in) )(?:\d+\w?,? (?:the )?\p{L}+|\p{L}+ (?:street|road|avenue|lane|close|drive))/giu,
  ],
  ["number", /\b(?!covid)\p{L}{2,}\d{2,}\b/giu],
  ["number", /\b[A-Z]{2}\d\d ?[A-Z]{3}\b|\b[A-Z]{2}(?: ?\d\d){3} ?[A-D]\b|#\d+/g],
  // Four digits or more, unless a year, a price, a time or an amount; or letters with three.
  [
    "number",
    /(?<![£$€\p{L}\p{Nd}]|\d[.,:])(?!(?:19|20)\d\d\b(?![-/]?\d)|\d+(?:am|pm|mins?|hrs?|mg|ml|km|th|s)\b)(?:\p{L}+[-/]?\p{Nd}{3,}|\p{Nd}{4,}|\p{Nd}{3,}\p{L}|(?=[\p{L}\d]{6})(?:\p{L}*\d+\p{L}+\d))[\p{L}\p{Nd}/-]*/gu,
  ],
];

/** Phone numbers, addresses and the like, which have a shape. They may overlap. */
export function identifiersIn(text: string): Secret[] {
  return PATTERNS.flatMap(([kind, pattern]) =>
    [...text.matchAll(pattern)].map(({ index, 0: found }) => ({ kind, start: index, end: index + found.length })),
  );
}
