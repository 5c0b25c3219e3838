import { shortened } from "../../common/wording";
import type { Glance, GlanceBar, GlanceSentence } from "../../protocol/glance";
import { textOf } from "../../sentence/verdict";
import type { Analysis } from "../documents/analysis";
import { rangeOf, sourceOf } from "../documents/section";
import { describeRudeness } from "./diagnostics";
import { type OwnSentence, ownSentences } from "./navigation";

const MOST_BARS = 80;
const MOST_RUDE = 100;
const MOST_NEGATIVE = 10;
const LONGEST_QUOTATION = 400;

export function glanceAt(analysis: Analysis): Glance {
  const own = analysis.judges.settings.enabled ? ownSentences(analysis) : [];
  const bars = Math.min(MOST_BARS, own.length);
  const firstOf = (bar: number) => Math.floor((bar * own.length) / bars);
  const negative = own.filter(({ sentence }) => sentence.label === "negative" && !sentence.rude);
  const rude = own.filter(({ sentence }) => sentence.rude);
  return {
    version: analysis.document.version,
    bars: Array.from({ length: bars }, (_, bar) => barOf(own.slice(firstOf(bar), firstOf(bar + 1)))),
    rude: rude.slice(0, MOST_RUDE).map(listed),
    negative: negative
      .sort((a, b) => a.sentence.score - b.sentence.score)
      .slice(0, MOST_NEGATIVE)
      .map(listed),
  };
}

/** It leads to its first rude sentence or, with none, to the one that leans furthest its way. */
function barOf(run: readonly OwnSentence[]): GlanceBar {
  const score = run.reduce((sum, { sentence }) => sum + sentence.score, 0) / run.length;
  const rude = run.filter(({ sentence }) => sentence.rude);
  const leader = run.reduce((best, one) => ((one.sentence.score - best.sentence.score) * score > 0 ? one : best));
  return { score, sentences: run.length, rude: rude.length, leader: listed(rude.at(0) ?? leader) };
}

function listed({ paragraph, sentence }: OwnSentence): GlanceSentence {
  const { score, rude } = sentence;
  return {
    range: rangeOf(paragraph, sentence),
    text: shortened(sourceOf(paragraph, sentence), LONGEST_QUOTATION),
    score,
    rudeness: rude && describeRudeness(paragraph.prose.text, rude),
    sentence: rude && textOf(paragraph.prose.text, sentence),
  };
}
