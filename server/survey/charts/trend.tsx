import { fractionOf, intervalOf, percentOf, type QuestionFindings, shareIn } from "../findings/figures";
import { periodFilter } from "../findings/statements";
import { type ChartProps, describeShare, Drawing, Figure, fitted, signOf } from "./parts";
import { placeOfTheme, type Subject, subjectName } from "./shares";

const MARGIN = { left: 40, top: 30, bottom: 24 };
const STEPS = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5];
const PANEL = { least: 230, height: 130 };

interface TrendProps extends ChartProps {
  readonly question: QuestionFindings;
}

export function TrendChart({ subject, ...chart }: TrendProps & { subject: Subject }) {
  return (
    <Drawing width={chart.width} height={200} name={`${subjectName(subject)} over time`}>
      <Trend {...chart} subject={subject} title={subjectName(subject)} height={200} />
    </Drawing>
  );
}

/** A small chart for each of the main complaints, and for any other that rose or fell. */
export function ThemeTrends({ question, width, onPick }: TrendProps) {
  const hasChanged = (name: string) =>
    question.differences.some(({ facet, theme }) => facet === "periods" && theme === name);
  const themes = question.themes.filter(({ name, negative }, place) => negative > 0 && (place < 6 || hasChanged(name)));
  const across = Math.max(1, Math.min(3, Math.floor(width / PANEL.least)));
  const panel = Math.floor(width / across);
  return (
    <Drawing width={width} height={(PANEL.height + 10) * Math.ceil(themes.length / across)} name="Complaints over time">
      {themes.map(({ name }, at) => (
        <g transform={`translate(${panel * (at % across)} ${(PANEL.height + 10) * Math.floor(at / across)})`}>
          <Trend
            {...{ question, onPick }}
            subject={{ theme: name, label: "negative" }}
            title={name}
            width={panel - 8}
            height={PANEL.height}
          />
        </g>
      ))}
    </Drawing>
  );
}

/** A line of shares in a band of their intervals. */
function Trend({
  question,
  subject,
  title,
  width,
  height,
  onPick,
}: TrendProps & { subject: Subject; title: string; height: number }) {
  const { periods, differences } = question;
  const shares = periods.map((period) => shareIn(period, subject.label, placeOfTheme(question, subject.theme)));
  // A thin period's interval is cut off, so that it does not flatten the line.
  const highest = Math.max(0.004, ...shares.map(fractionOf));
  const reach = Math.min(1.5 * highest, Math.max(...shares.map((share) => intervalOf(share)[1])));
  const step = STEPS.find((one) => reach / one <= (height > PANEL.height ? 4 : 2)) ?? 0.5;
  const ticks = Array.from({ length: Math.ceil(reach / step) + 1 }, (_, tick) => tick * step);
  const [top, plot, gap] = [
    ticks[ticks.length - 1],
    height - MARGIN.top - MARGIN.bottom,
    (width - MARGIN.left) / periods.length,
  ];
  const x = (at: number) => (MARGIN.left + gap * (at + 0.5)).toFixed(1);
  const y = (fraction: number) => Math.round(10 * (MARGIN.top + plot * (1 - Math.min(1, fraction / top)))) / 10;
  const edge = (end: 0 | 1) => shares.map((share, at) => `${x(at)} ${y(intervalOf(share)[end])}`);
  const change = differences.find(
    ({ facet, theme }) => facet === "periods" && theme === subject.theme && subject.label === "negative",
  );
  const verdict = { "▲": "▲ rose", "▼": "▼ fell" }[signOf(change)];
  const every = Math.ceil(76 / gap);
  const tone = subject.label ?? "neutral";
  return (
    <g>
      <text class="strong" x={6} y={15}>
        {fitted(title, width - 70)}
      </text>
      {verdict && (
        <text class="strong number" x={width - 4} y={15}>
          {verdict}
        </text>
      )}
      {ticks.map((tick) => (
        <g>
          <path class="rule" d={`M${MARGIN.left} ${y(tick)}H${width}`} />
          <text
            class="small number quiet"
            x={MARGIN.left - 5}
            y={y(tick) + 4}
          >{`${Math.round(1000 * tick) / 10}%`}</text>
        </g>
      ))}
      <path class={`band ${tone}`} d={`M${[...edge(1), ...edge(0).reverse()].join("L")}Z`} />
      <path class={`line ${tone}`} d={`M${shares.map((share, at) => `${x(at)} ${y(fractionOf(share))}`).join("L")}`} />
      {periods.map((period, at) => (
        <Figure
          onPick={onPick}
          filter={{ ...subject, ...periodFilter([period]) }}
          count={shares[at].count}
          title={`${period.name}: ${describeShare(shares[at])}`}
          box={[MARGIN.left + gap * at, MARGIN.top, gap, plot]}
        >
          <circle class={`bar ${tone}`} cx={gap / 2} cy={y(fractionOf(shares[at])) - MARGIN.top} r={gap > 16 ? 3 : 2} />
          {gap > 44 && (
            <text class="small middle" x={gap / 2} y={y(fractionOf(shares[at])) - MARGIN.top - 7}>
              {percentOf(shares[at])}
            </text>
          )}
          {at % every === Math.floor((every - 1) / 2) && gap * (periods.length - at - 0.5) > 24 && (
            <text class="small quiet middle" x={gap / 2} y={plot + 16}>
              {fitted(gap > 130 ? period.name : period.name.split(" – ")[0], 1.15 * gap * every)}
            </text>
          )}
        </Figure>
      ))}
    </g>
  );
}
