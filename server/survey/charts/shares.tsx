import { formatCount } from "../../common/wording";
import type { Label } from "../../walk/verdict";
import { LOW } from "../facets/ratings";
import {
  fractionOf,
  judgedIn,
  LEAST_GROUP,
  percentOf,
  pooled,
  type QuestionFindings,
  rangeOf,
  type Share,
  shareIn,
} from "../findings/figures";
import type { AnswerFilter } from "../findings/filter";
import {
  Bar,
  type ChartProps,
  describeShare,
  Drawing,
  Figure,
  fitted,
  HEAD,
  namesWidth,
  reachOf,
  ROW,
  signOf,
} from "./parts";

/** What a chart by group or period counts: answers of a tone or, with a theme, those that speak of it so. */
export interface Subject {
  readonly theme?: string;
  readonly label?: Label;
}

interface ShareRow {
  readonly name: string;
  readonly share: Share;
  readonly filter: AnswerFilter;
  readonly sign: string;
}

export function subjectName({ theme, label }: Subject): string {
  const names = { negative: "Complaints about", positive: "Praise for", neutral: "Neutral remarks on" };
  if (theme !== undefined) return `${label ? names[label] : "Answers about"} “${theme}”`;
  return { negative: "Negative answers", positive: "Positive answers", neutral: "Neutral answers" }[
    label ?? "negative"
  ];
}

export function placeOfTheme({ themes }: QuestionFindings, theme: string | undefined): number | undefined {
  return theme === undefined ? undefined : themes.findIndex(({ name }) => name === theme);
}

export function GroupChart({
  question,
  subject,
  ...chart
}: ChartProps & { question: QuestionFindings; subject: Subject }) {
  const { groups, differences } = question;
  const { theme, label } = subject;
  const place = placeOfTheme(question, theme);
  const tested = differences.filter((one) => one.facet === "groups" && one.theme === theme && label === "negative");
  const rows = groups.map((group, at) => ({
    name: group.name,
    share: shareIn(group, label, place),
    filter: { ...subject, group: group.name },
    sign: signOf(tested.find(({ from }) => from === at)),
  }));
  const overall = shareIn(pooled("", groups), label, place);
  return (
    <ShareChart
      {...chart}
      name={`${subjectName(subject)} by group`}
      rows={rows}
      overall={overall}
      tone={label ?? "neutral"}
    />
  );
}

/** For each theme with enough complaints, the share of them that came with a low rating. The highest come first. */
export function lowRatedThemes({ themes, ratings, differences }: QuestionFindings): ShareRow[] {
  if (ratings.length === 0) return [];
  const all = pooled("", ratings);
  return themes
    .map(({ name }, place) => ({
      name,
      share: { count: ratings[LOW].themes[place].negative, of: all.themes[place].negative },
      filter: { theme: name, label: "negative" as const, isLowRated: true },
      sign: signOf(differences.find(({ facet, theme }) => facet === "ratings" && theme === name)),
    }))
    .filter(({ share }) => share.of >= LEAST_GROUP)
    .sort((a, b) => fractionOf(b.share) - fractionOf(a.share));
}

export function RatingChart({ question, ...chart }: ChartProps & { question: QuestionFindings }) {
  const { ratings } = question;
  const overall = { count: judgedIn(ratings[LOW].counts), of: judgedIn(pooled("", ratings).counts) };
  return (
    <ShareChart
      {...chart}
      name="Low ratings by complaint"
      rows={lowRatedThemes(question)}
      overall={overall}
      tone="negative"
    />
  );
}

function ShareChart(props: ChartProps & { name: string; rows: readonly ShareRow[]; overall: Share; tone: Label }) {
  const { name, rows, overall, tone, width, onPick } = props;
  const names = namesWidth(
    rows.map((row) => row.name),
    0.36 * width,
  );
  const counts = 40 + 16 * formatCount(Math.max(...rows.map(({ share }) => share.of))).length;
  const ranges = width > 560 ? 84 : 0;
  const end = width - counts - ranges - 60;
  const scale = (end - names) / reachOf([...rows.map(({ share }) => share), overall]);
  const [height, average] = [HEAD + ROW * rows.length, Math.round(names + scale * fractionOf(overall))];
  return (
    <Drawing width={width} height={height} name={name}>
      <text class="small quiet middle" x={average} y={13}>{`All: ${percentOf(overall)}`}</text>
      {ranges > 0 && (
        <text class="small number quiet" x={width - counts - 4} y={13}>
          95% interval
        </text>
      )}
      <path class="average" d={`M${average} 18V${height}`} />
      {rows.map(({ name, share, filter, sign }, row) => (
        <Figure
          {...{ onPick, filter }}
          count={share.count}
          title={`${name}: ${describeShare(share)}`}
          box={[0, HEAD + ROW * row, width, ROW]}
        >
          <text x={6} y={16}>
            {fitted(name, names - 8)}
          </text>
          <Bar share={share} x={names} scale={scale} tone={tone} />
          <text class={sign ? "number strong" : "number"} x={end + 56} y={16}>{`${sign} ${percentOf(share)}`}</text>
          {ranges > 0 && (
            <text class="number quiet" x={width - counts - 4} y={16}>
              {rangeOf(share)}
            </text>
          )}
          <text
            class="number quiet"
            x={width - 6}
            y={16}
          >{`${formatCount(share.count)} of ${formatCount(share.of)}`}</text>
        </Figure>
      ))}
    </Drawing>
  );
}
