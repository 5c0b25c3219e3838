import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export interface Series {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
}

export interface Chart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly logX?: boolean;
  /** Names for x = 0, 1, 2... The points are then not joined. */
  readonly categories?: readonly string[];
  readonly series: readonly Series[];
}

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [640, 60, 615, 45, 300];

/** Okabe and Ito's colours, which stay apart for colour-blind readers. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const DASHES = ["none", "7 3", "2 3"];

/** Writes an SVG that has its own white ground, so that it reads in a dark theme too. */
export function writeLineChart(path: string, { title, xLabel, yLabel, logX, categories, series }: Chart): void {
  const [xs, ys] = [0, 1].map((axis) => series.flatMap(({ points }) => points.map((point) => point[axis])));
  const xTicks = categories?.map((_, place) => place) ?? (logX ? powersOfTen(xs) : roundTicks(xs));
  const yTicks = roundTicks(ys);
  const xRange = categories ? [-0.5, categories.length - 0.5] : [...xs, ...xTicks];
  const x = scale(xRange, LEFT, RIGHT, logX ? Math.log : Number);
  const y = scale(yTicks, BOTTOM, TOP, Number);

  const drawn = series.map(({ name, points }, index) => {
    const colour = COLOURS[index % COLOURS.length];
    const stroke = `stroke="${colour}" stroke-width="2" stroke-dasharray="${DASHES[index % DASHES.length]}"`;
    const aside = categories ? 12 * (index - (series.length - 1) / 2) : 0;
    const dot = (cx: number, cy: number) =>
      `<circle cx="${cx}" cy="${cy}" r="${categories ? 5 : 3}" fill="${colour}"/>`;
    const line = (corners: number[][]) =>
      categories ? "" : `<polyline points="${corners.join(" ")}" fill="none" ${stroke}/>`;
    const corners = points.map((point) => [x(point[0]) + aside, y(point[1])]);
    const [keyX, keyY] = [LEFT + 280 * (index % 2), BOTTOM + 62 + 20 * Math.floor(index / 2)];
    const key = line([0, 28].map((along) => [keyX + along, keyY])) + dot(keyX + 14, keyY);
    return (
      line(corners) + corners.map(([cx, cy]) => dot(cx, cy)).join("") + key + text(keyX + 36, keyY + 4, name, "start")
    );
  });

  const height = BOTTOM + 62 + 20 * Math.ceil(series.length / 2);
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="sans-serif" font-size="12">`,
    `<rect width="100%" height="100%" fill="white"/>`,
    `<g font-size="15" font-weight="bold">${text(WIDTH / 2, 25, title)}</g>`,
    ...yTicks.map(
      (tick) => `<path d="M${LEFT} ${y(tick)}H${RIGHT}" stroke="#ddd"/>${text(LEFT - 8, y(tick) + 4, tick, "end")}`,
    ),
    ...xTicks.map(
      (tick) =>
        `<path d="M${x(tick)} ${BOTTOM}v5" stroke="#888"/>${text(x(tick), BOTTOM + 19, categories?.[tick] ?? tick)}`,
    ),
    text((LEFT + RIGHT) / 2, BOTTOM + 39, xLabel),
    `<g transform="rotate(-90)">${text(-(TOP + BOTTOM) / 2, 20, yLabel)}</g>`,
    ...drawn,
    "</svg>\n",
  ];
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, parts.join("\n"));
}

function text(x: number, y: number, content: string | number, anchor = "middle"): string {
  const escaped = String(content).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" fill="#222">${escaped}</text>`;
}

function scale(values: readonly number[], from: number, to: number, transform: (value: number) => number) {
  const [low, high] = [transform(Math.min(...values)), transform(Math.max(...values))];
  return (value: number) => Math.round(10 * (from + ((to - from) * (transform(value) - low)) / (high - low || 1))) / 10;
}

function roundTicks(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || 1) / 9;
  const step = Math.min(...[1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(rough))).filter((n) => n >= rough));
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, i) => Number(((first + i) * step).toFixed(6)));
}

function powersOfTen(values: readonly number[]): number[] {
  const [first, last] = [Math.floor(Math.log10(Math.min(...values))), Math.floor(Math.log10(Math.max(...values)))];
  return Array.from({ length: last - first + 1 }, (_, i) => 10 ** (first + i));
}
