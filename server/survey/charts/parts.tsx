import type { ComponentChildren } from "preact";
import { formatCount, shortened } from "../../common/wording";
import { type Difference, fractionOf, intervalOf, percentOf, rangeOf, type Share } from "../findings/figures";
import type { AnswerFilter } from "../findings/filter";

/** Text in a drawing does not wrap or clip, so it is cut to fit by this estimate of a character's width. */
const CHARACTER = 7;
export const ROW = 24;
export const HEAD = 24;

export interface ChartProps {
  readonly width: number;
  /** Makes each figure a button that lists its answers. */
  readonly onPick?: (filter: AnswerFilter) => void;
}

export function fitted(text: string, width: number): string {
  return shortened(text, Math.max(3, Math.floor(width / CHARACTER)));
}

/** The width of a column of names: what the longest needs, within a share of the chart. */
export function namesWidth(names: readonly string[], most: number): number {
  return Math.round(Math.min(most, 24 + CHARACTER * Math.max(4, ...names.map(({ length }) => length))));
}

export function describeShare(share: Share): string {
  return `${formatCount(share.count)} of ${formatCount(share.of)}, ${percentOf(share)} (95% interval ${rangeOf(share)})`;
}

/** The sign of a difference that passed its test. */
export function signOf(difference: Difference | undefined): string {
  return !difference ? "" : fractionOf(difference.here) > fractionOf(difference.rest) ? "▲" : "▼";
}

export function Drawing(props: { width: number; height: number; name: string; children: ComponentChildren }) {
  const { width, height, name, children } = props;
  return (
    <svg class="chart" width={width} height={height} viewBox={`0 0 ${width} ${height}`} role="group" aria-label={name}>
      {children}
    </svg>
  );
}

interface FigureProps extends Pick<ChartProps, "onPick"> {
  readonly filter: AnswerFilter;
  readonly count: number;
  readonly title: string;
  readonly box: readonly [x: number, y: number, width: number, height: number];
  readonly isChosen?: boolean;
  readonly children: ComponentChildren;
}

/** One figure of a chart, and the way to its answers. */
export function Figure({ filter, count, title, box: [x, y, width, height], isChosen, onPick, children }: FigureProps) {
  const button = onPick && {
    role: "button" as const,
    tabindex: -1,
    "data-count": count,
    onClick: () => onPick(filter),
  };
  return (
    <g class={isChosen ? "figure chosen" : "figure"} transform={`translate(${x} ${y})`} {...button}>
      <title>{title}</title>
      <rect class="target" width={width} height={height} rx={4} />
      {children}
    </g>
  );
}

/** A share as a bar, with its interval as a line. `scale` is the width of 100%. */
export function Bar({ share, x, scale, tone }: { share: Share; x: number; scale: number; tone: string }) {
  if (share.count === 0) return null;
  const [low, high] = intervalOf(share).map((end) => (x + scale * end).toFixed(1));
  return (
    <>
      <rect
        class={`bar ${tone}`}
        x={x}
        y={5}
        width={Math.max(1, scale * fractionOf(share)).toFixed(1)}
        height={ROW - 10}
        rx={2}
      />
      <path class="whisker" d={`M${low} ${ROW / 2}H${high}m0-3v6M${low} ${ROW / 2 - 3}v6`} />
    </>
  );
}

/** The furthest that any of these shares' intervals reaches. */
export function reachOf(shares: readonly Share[]): number {
  return Math.max(0.01, ...shares.map((share) => (share.count > 0 ? intervalOf(share)[1] : 0)));
}
