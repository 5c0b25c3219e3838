import { fractionOf, judgedIn, percentOf, type QuestionFindings, rangeOf, shareIn } from "../findings/figures";
import { type ChartProps, describeShare, Drawing, Figure, fitted, namesWidth, signOf } from "./parts";

const MOST_THEMES = 12;
const CELL = { least: 62, most: 130, height: 34 };
const HEAD = 36;
/** The shade of so few answers would draw the eye to chance. */
const LEAST_SHADED = 20;

/** Complaints by theme and group, shaded by their share of the group's answers. It has the largest groups that fit. */
export function ThemeGrid({ question, width, onPick }: ChartProps & { question: QuestionFindings }) {
  const themes = question.themes.filter(({ negative }) => negative > 0).slice(0, MOST_THEMES);
  const names = namesWidth(
    themes.map(({ name }) => name),
    0.3 * width,
  );
  const largest = question.groups.toSorted((a, b) => judgedIn(b.counts) - judgedIn(a.counts));
  const groups = question.groups.filter((group) => largest.indexOf(group) < Math.floor((width - names) / CELL.least));
  const cell = Math.min(CELL.most, Math.floor((width - names) / groups.length));
  const shares = themes.map((_, theme) => groups.map((group) => shareIn(group, "negative", theme)));
  const isShaded = ({ of }: { of: number }) => of >= Math.min(LEAST_SHADED, judgedIn(largest[0].counts) / 2);
  const darkest = Math.max(0.01, ...shares.flat().filter(isShaded).map(fractionOf));
  const left = question.groups.length - groups.length;
  const height = HEAD + CELL.height * themes.length;
  return (
    <Drawing width={width} height={height + (left > 0 ? 20 : 0)} name="Complaints by theme and group">
      {groups.map(({ name }, column) =>
        linesOf(name, cell + 6).map((line, at, { length }) => (
          <text class="small middle" x={names + cell * (column + 0.5)} y={HEAD - 7 - 13 * (length - 1 - at)}>
            <title>{name}</title>
            {line}
          </text>
        )),
      )}
      {themes.map(({ name: theme }, row) => (
        <g>
          <text x={6} y={HEAD + CELL.height * row + 21}>
            {fitted(theme, names - 8)}
          </text>
          {groups.map((group, column) => {
            const share = shares[row][column];
            const sign = signOf(
              question.differences.find(
                (one) => one.facet === "groups" && one.theme === theme && question.groups[one.from] === group,
              ),
            );
            const shade = isShaded(share) ? 0.04 + (0.56 * fractionOf(share)) / darkest : 0.04;
            return (
              <Figure
                onPick={onPick}
                filter={{ theme, label: "negative", group: group.name }}
                count={share.count}
                title={`${theme}, ${group.name}: ${describeShare(share)}`}
                box={[names + cell * column, HEAD + CELL.height * row, cell - 2, CELL.height - 2]}
              >
                <rect
                  class="bar negative"
                  width={cell - 2}
                  height={CELL.height - 2}
                  rx={4}
                  fill-opacity={shade.toFixed(2)}
                />
                <text
                  class={sign ? "middle strong" : share.count > 0 ? "middle" : "middle quiet"}
                  x={cell / 2 - 1}
                  y={15}
                >{`${sign} ${percentOf(share)}`}</text>
                <text class="tiny middle" x={cell / 2 - 1} y={27}>
                  {rangeOf(share)}
                </text>
              </Figure>
            );
          })}
        </g>
      ))}
      {left > 0 && (
        <text
          class="small quiet"
          x={6}
          y={height + 14}
        >{`The ${groups.length} largest of ${question.groups.length} groups.`}</text>
      )}
    </Drawing>
  );
}

/** A name on one line or, broken at a space, on two. */
function linesOf(name: string, width: number): string[] {
  const first = fitted(name, width);
  const cut = first === name ? -1 : name.lastIndexOf(" ", first.length);
  return cut <= 0 ? [first] : [name.slice(0, cut), fitted(name.slice(cut + 1).replace(/^- /, ""), width)];
}
