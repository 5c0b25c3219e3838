import type { ComponentChildren } from "preact";
import { countOf } from "../../common/wording";
import type { Polarity } from "../../walk/verdict";
import { ThemeGrid } from "../charts/grid";
import { GroupChart, lowRatedThemes, RatingChart } from "../charts/shares";
import { ThemeChart } from "../charts/themes";
import { ThemeTrends, TrendChart } from "../charts/trend";
import { LOW } from "../facets/ratings";
import { type Findings, judgedIn, type QuestionFindings } from "../findings/figures";
import type { QuoteSet } from "../sharing/quotes";

/** So many fit on the first page, under the findings. */
const MAIN_THEMES = 12;
const width = 760;
const subject = { label: "negative" } as const;

interface DetailProps {
  readonly findings: Findings;
  readonly question: QuestionFindings;
  /** Only this question's. */
  readonly quotes: readonly QuoteSet[];
  /** What the ids of its parts start with. */
  readonly id: string;
}

/** The charts and quotes behind one question's findings. */
export function QuestionDetail({ findings, question, quotes, id }: DetailProps) {
  const { groups, periods, ratings, unthemed } = question;
  const themes = question.themes.filter((theme) => judgedIn(theme) > 0);
  const hasComplaints = themes.some(({ negative }) => negative > 0);
  const chart = { question, width };
  const quoted = (tone: Polarity, title: string) =>
    quotes.some((set) => set.tone === tone) && (
      <>
        <h3 id={`${id}-${tone}`}>{title}</h3>
        <p class="caption">Typical answers, not the most extreme.</p>
        <div class={`quotes ${tone}`}>
          {quotes.map(
            (set, place) => set.tone === tone && <Quotes set={set} question={question} id={`${id}-quotes-${place}`} />,
          )}
        </div>
      </>
    );
  return (
    <>
      {themes.length > 0 && (
        <Plate
          id={`${id}-themes`}
          title={themes.length > MAIN_THEMES ? "Main themes" : "Themes"}
          caption={`An answer can have several themes.${unthemed > 0 ? ` Negative with no theme: ${countOf(unthemed, "answer")}.` : ""}`}
        >
          <ThemeChart {...chart} themes={themes.slice(0, MAIN_THEMES)} />
        </Plate>
      )}
      {quoted("negative", "Complaints, in their words")}
      {quoted("positive", "Praise, in their words")}
      {groups.length > 1 && (
        <Plate
          id={`${id}-groups`}
          title={`By “${findings.by}”`}
          caption="The share of each group's answers that are negative."
        >
          <GroupChart {...chart} subject={subject} />
        </Plate>
      )}
      {groups.length > 1 && hasComplaints && (
        <Plate
          title="Who complains about what"
          caption="The share of each group's answers that complain about each theme."
        >
          <ThemeGrid {...chart} />
        </Plate>
      )}
      {periods.length > 1 && (
        <Plate
          id={`${id}-periods`}
          title="Over time"
          caption={findings.earlierFile ? `Compared with ${findings.earlierFile}.` : `By “${findings.date}”.`}
        >
          <TrendChart {...chart} subject={subject} />
          {hasComplaints && <ThemeTrends {...chart} />}
        </Plate>
      )}
      {lowRatedThemes(question).length > 0 && (
        <Plate
          id={`${id}-ratings`}
          title="Complaints that go with low ratings"
          caption={`Of those who complain about each theme, the share who gave ${ratings[LOW].name} for “${findings.rating}”.`}
        >
          <RatingChart {...chart} />
        </Plate>
      )}
      {themes.length > MAIN_THEMES && (
        <Plate title="Other themes" caption="On the same scale as the main ones.">
          <ThemeChart {...chart} themes={themes.slice(MAIN_THEMES)} />
        </Plate>
      )}
    </>
  );
}

function Plate({
  id,
  title,
  caption,
  children,
}: {
  id?: string;
  title: string;
  caption: string;
  children: ComponentChildren;
}) {
  return (
    <figure id={id}>
      <h3>{title}</h3>
      <p class="caption">{caption}</p>
      {children}
    </figure>
  );
}

function Quotes({
  set: { theme, tone, quotes },
  question,
  id,
}: {
  set: QuoteSet;
  question: QuestionFindings;
  id: string;
}) {
  const count = question.themes.find(({ name }) => name === theme)?.[tone];
  return (
    <div id={id}>
      {count !== undefined && (
        <h4>
          <bdi>{theme}</bdi> <small>{countOf(count, "answer")}</small>
        </h4>
      )}
      {quotes.map((quote) => (
        <blockquote dir="auto">{quote}</blockquote>
      ))}
    </div>
  );
}
