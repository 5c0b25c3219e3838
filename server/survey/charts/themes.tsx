import { formatCount } from "../../common/wording";
import type { Polarity } from "../../walk/verdict";
import { judgedIn, percentOf, type QuestionFindings, type ThemeFigures } from "../findings/figures";
import { Bar, type ChartProps, describeShare, Drawing, Figure, fitted, HEAD, namesWidth, reachOf, ROW } from "./parts";

const SIDES = [
  ["negative", "Complaints"],
  ["positive", "Praise"],
] as const;

interface ThemeChartProps extends ChartProps {
  readonly question: QuestionFindings;
  readonly themes: readonly ThemeFigures[];
  readonly chosen?: string | null;
}

/** Each theme's complaints and praise, as shares of all the answers, on one scale. */
export function ThemeChart({ question, themes, chosen, width, onPick }: ThemeChartProps) {
  const of = judgedIn(question.counts);
  const names = namesWidth(
    question.themes.map(({ name }) => name),
    0.42 * width,
  );
  const figures = 14 + 7.5 * formatCount(Math.max(...question.themes.map(judgedIn))).length;
  const percents = width > 520 ? 44 : 0;
  const reach = (tone: Polarity) => reachOf(question.themes.map((theme) => ({ count: theme[tone], of })));
  const scale = (width - names - 2 * (figures + percents + 16)) / (reach("negative") + reach("positive"));
  const widthOf = (tone: Polarity) => figures + percents + 16 + scale * reach(tone);
  const left = { negative: names, positive: names + widthOf("negative") };
  return (
    <Drawing width={width} height={HEAD + ROW * themes.length} name="Complaints and praise by theme">
      {SIDES.map(([tone, title]) => (
        <text class={`head ${tone}`} x={left[tone] + 6} y={15}>
          {title}
        </text>
      ))}
      {themes.map((theme, row) => {
        const [{ name }, y] = [theme, HEAD + ROW * row];
        const title = `${name}: ${describeShare({ count: judgedIn(theme), of })}`;
        return (
          <g>
            <Figure
              {...{ onPick, title }}
              filter={{ theme: name }}
              count={judgedIn(theme)}
              box={[0, y, names, ROW]}
              isChosen={name === chosen}
            >
              <text x={6} y={16}>
                {fitted(name, names - 8)}
              </text>
            </Figure>
            {SIDES.map(([label, side]) => {
              const share = { count: theme[label], of };
              return (
                <Figure
                  onPick={onPick}
                  filter={{ theme: name, label }}
                  count={share.count}
                  title={`${side}, ${name}: ${describeShare(share)}`}
                  box={[left[label], y, widthOf(label), ROW]}
                >
                  <text class={share.count > 0 ? "number" : "number quiet"} x={figures - 4} y={16}>
                    {formatCount(share.count)}
                  </text>
                  {percents > 0 && share.count > 0 && (
                    <text class="number quiet" x={figures + percents - 4} y={16}>
                      {percentOf(share)}
                    </text>
                  )}
                  <Bar share={share} x={figures + percents + 4} scale={scale} tone={label} />
                </Figure>
              );
            })}
          </g>
        );
      })}
    </Drawing>
  );
}
