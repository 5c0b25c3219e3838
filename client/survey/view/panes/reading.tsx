import type { ComponentChildren } from "preact";
import type { Asks, Overview, TableChoices } from "../../../../server/protocol/survey";
import { ASKS, countOf } from "../../../../server/protocol/survey-page";
import { ColumnSelect, Select } from "../controls";
import { encodingTitle } from "../encodings";
import type { PaneProps, Workbench } from "../workbench";

const MOST_QUESTIONS = 100;
const DELIMITERS = new Map(Object.entries({ ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", "": "None" }));
const DATE_ORDERS = { "": "as the other dates show", dmy: "1 February", mdy: "January 2" };
const ROW_COUNTS = {
  titleRows: ["Title rows", 20],
  headerRows: ["Header rows", 3],
  footerRows: ["Footer rows", 20],
} as const;

/** How the questions and the file were read, and the means to change either. */
export function ReadingPane(props: PaneProps) {
  const { view, overview } = props;
  const readings = [
    ...new Map(
      overview.findings.questions.flatMap((one) => one.readings.map((reading) => [reading.question, reading])),
    ).values(),
  ];
  return (
    <>
      <h3>How each question was read</h3>
      <p class="caption">Under “What could be better?”, a bare “Parking” is a complaint and “Nothing” is praise.</p>
      <div class="form">
        {readings.slice(0, MOST_QUESTIONS).map(({ question, asks, isChosen }) => (
          <Select
            name={question || "(no question)"}
            options={[...Object.entries(ASKS), ...(isChosen ? [["", "as its words suggest"] as const] : [])]}
            value={asks}
            onChange={(chosen) =>
              void view.edit({ kind: "readQuestion", question, asks: (chosen || undefined) as Asks | undefined })
            }
          />
        ))}
      </div>
      {readings.length > MOST_QUESTIONS && (
        <p class="caption">And {countOf(readings.length - MOST_QUESTIONS, "more question")}.</p>
      )}
      <FileReading {...props}>
        <ColumnSelect {...props} name="Each row's question is in" part="questionColumn" />
      </FileReading>
    </>
  );
}

export function FileReading({
  view,
  overview,
  children,
}: Workbench & { overview: Overview; children?: ComponentChildren }) {
  const { inForce, sheets } = overview.reading;
  const choose = (change: TableChoices) => view.choose({ table: { ...view.place.choices.table, ...change } });
  const chooseColumns = async () => {
    const columns = await view.host.ask("pickColumns", { columns: overview.columns });
    if (columns) await view.edit({ kind: "chooseColumns", columns });
  };
  const { sheet, encoding = "utf-8", delimiter } = inForce;
  return (
    <>
      <h3>How the file was read</h3>
      <ul id="reading">
        {overview.readingNotes.map((note) => (
          <li>{note}</li>
        ))}
      </ul>
      <div class="form">
        <label class="field">
          <span>Columns of answers</span>
          <button class="action" aria-label="Choose columns" onClick={() => void chooseColumns()}>
            Choose…
          </button>
        </label>
        {children}
        {sheets.length > 1 && (
          <Select
            name="Sheet"
            options={sheets.map(({ name, isHidden }) => [name, isHidden ? `${name} (hidden)` : name])}
            value={sheet ?? ""}
            onChange={(name) => view.choose({ table: { sheet: name } })}
          />
        )}
        {overview.encodings.length > 0 && (
          <Select
            name="Encoding"
            options={[...new Set([encoding, ...overview.encodings])].map((one) => [one, encodingTitle(one)])}
            value={encoding}
            onChange={(one) => choose({ encoding: one })}
          />
        )}
        {delimiter !== undefined && (
          <Select
            name="Delimiter"
            options={[...new Map([[delimiter, delimiter], ...DELIMITERS])]}
            value={delimiter}
            onChange={(one) => choose({ delimiter: one })}
          />
        )}
        {overview.columns.some(({ holds }) => holds === "dates") && (
          <Select
            name="01/02/2026 is"
            options={Object.entries(DATE_ORDERS)}
            value={view.place.choices.table?.dateOrder ?? ""}
            onChange={(order) => choose({ dateOrder: (order || undefined) as TableChoices["dateOrder"] })}
          />
        )}
        {Object.entries(ROW_COUNTS).map(([choice, [name, most]]) => {
          const count = inForce[choice as keyof typeof ROW_COUNTS];
          const options = Array.from(
            { length: Math.max(most, count ?? 0) + 1 },
            (_, rows) => [`${rows}`, `${rows}`] as const,
          );
          return (
            count !== undefined && (
              <Select
                {...{ name, options }}
                value={`${count}`}
                onChange={(rows) => choose({ [choice]: Number(rows) })}
              />
            )
          );
        })}
      </div>
      {view.place.choices.table && (
        <button class="link" onClick={() => view.choose({ table: undefined })}>
          Read the file as Tonewalk found it
        </button>
      )}
    </>
  );
}
