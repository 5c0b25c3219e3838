import type { AnswerFilter } from "../../../../server/protocol/survey";
import {
  GroupChart,
  LOW,
  lowRatedThemes,
  RatingChart,
  Statements,
  statementsOf,
  type Subject,
  subjectName,
  ThemeGrid,
  ThemeTrends,
  TONES,
  TrendChart,
} from "../../../../server/protocol/survey-page";
import { AnswerLink, ColumnSelect, Select } from "../controls";
import { Plate } from "../plate";
import type { PaneProps } from "../workbench";

export function GroupsPane(props: PaneProps) {
  const { question, overview } = props;
  const subject = subjectOf(props.view.place.filter);
  const hasGroups = question.groups.length > 0;
  return (
    <>
      <div class="tools">
        <ColumnSelect {...props} name="Split by" part="by" />
        {hasGroups && <SubjectSelect {...props} />}
      </div>
      {!hasGroups && <p class="caption">Choose a column to compare teams, sites or months.</p>}
      {hasGroups && (
        <Plate
          {...props}
          title={`${subjectName(subject)} by “${overview.findings.by}”`}
          theme={subject.theme}
          draw={(chart, theme) =>
            chart.question.groups.length > 0 && <GroupChart {...chart} subject={{ ...subject, theme }} />
          }
        />
      )}
      <Said {...props} topic="groups" />
      {hasGroups && hasComplaints(props) && (
        <Plate
          {...props}
          title="Who complains about what"
          caption="The share of each group's answers that complain about each theme."
          draw={(chart) => chart.question.groups.length > 0 && <ThemeGrid {...chart} />}
        />
      )}
    </>
  );
}

export function TimePane(props: PaneProps) {
  const { view, question, overview } = props;
  const subject = subjectOf(view.place.filter);
  const hasPeriods = question.periods.length > 1;
  const { earlierFile } = overview.findings;
  const compare = async () => {
    const earlier = await view.host.ask("pickEarlierExport", {});
    if (earlier) view.choose({ earlier });
  };
  return (
    <>
      <div class="tools">
        {earlierFile === undefined ? (
          <ColumnSelect {...props} name="Date column" part="date" holds="dates" />
        ) : (
          <button
            class="chip"
            aria-label={`Stop comparing with ${earlierFile}`}
            onClick={() => view.choose({ earlier: undefined })}
          >
            <bdi class="clipped">{earlierFile}</bdi> ×
          </button>
        )}
        {hasPeriods && <SubjectSelect {...props} />}
        <button class="action" title="Compare with an earlier export" onClick={() => void view.attempt(compare)}>
          Compare…
        </button>
      </div>
      {!hasPeriods && (
        <p class="caption">Change over time needs a column of dates, or an earlier export to compare with.</p>
      )}
      {hasPeriods && (
        <Plate
          {...props}
          title="Over time"
          theme={subject.theme}
          draw={(chart, theme) => <TrendChart {...chart} subject={{ ...subject, theme }} />}
        />
      )}
      <Said {...props} topic="periods" />
      {hasPeriods && hasComplaints(props) && (
        <Plate {...props} title="Complaints over time" draw={(chart) => <ThemeTrends {...chart} />} />
      )}
    </>
  );
}

export function RatingsPane(props: PaneProps) {
  const { question, overview } = props;
  const { rating } = overview.findings;
  return (
    <>
      <div class="tools">
        <ColumnSelect {...props} name="Rating column" part="rating" holds="ratings" />
      </div>
      {lowRatedThemes(question).length > 0 ? (
        <Plate
          {...props}
          title="Complaints that go with low ratings"
          caption={`Of those who complain about each theme, the share who gave ${question.ratings[LOW].name}. ▲ marks a clear difference.`}
          draw={(chart) => <RatingChart {...chart} />}
        />
      ) : (
        <p class="caption">
          {rating === undefined
            ? "With a column of ratings or recommendation scores, this shows which complaints go with low ones."
            : "There are too few complaints or low ratings to compare."}
        </p>
      )}
      <Said {...props} topic="ratings" />
    </>
  );
}

/** These charts follow the list, so that a click on a complaint and then on Groups shows that complaint by group. */
function subjectOf({ theme, label }: AnswerFilter): Subject {
  const tone = TONES.find((one) => one === label);
  return theme ? { theme, label: tone } : { label: tone ?? "negative" };
}

function SubjectSelect({ view, question }: PaneProps) {
  const current = subjectOf(view.place.filter);
  const subjects: Subject[] = [
    { label: "negative" },
    { label: "positive" },
    ...(["negative", "positive"] as const).flatMap((label) =>
      question.themes.filter((theme) => theme[label] > 0).map(({ name }) => ({ theme: name, label })),
    ),
    current,
  ];
  const named = new Map(subjects.map((subject) => [subjectName(subject), subject]));
  const options = [...named.keys()].map((name) => [name, name] as const);
  return (
    <Select
      name="Show"
      options={options}
      value={subjectName(current)}
      onChange={(name) => view.relist({ filter: { ...named.get(name) } })}
    />
  );
}

function Said({
  view,
  overview: { findings, columns },
  question,
  topic,
}: PaneProps & { topic: "groups" | "periods" | "ratings" }) {
  const statements = statementsOf(findings, question).filter((statement) => statement.topic === topic);
  const dated = columns.filter(({ holds }) => holds === "dates").map(({ title }) => title);
  const titles = { groups: [findings.by], periods: dated, ratings: [findings.rating] }[topic];
  const remarks = findings.remarks.filter((remark) => titles.some((title) => remark.includes(`“${title}”`)));
  return (
    <div class="said">
      <Statements
        statements={statements}
        link={({ text, ...part }) => (
          <AnswerLink view={view} {...part}>
            {text}
          </AnswerLink>
        )}
      />
      {remarks.map((remark) => (
        <p class="caption">{remark}</p>
      ))}
    </div>
  );
}

function hasComplaints({ question }: PaneProps): boolean {
  return question.themes.some(({ negative }) => negative > 0);
}
