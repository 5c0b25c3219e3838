import { countOf } from "../../../server/protocol/survey-page";
import { AnswersPane } from "./answers/pane";
import type { Tab } from "./bookmark";
import { Select } from "./controls";
import { ReportDialog } from "./dialogs/report";
import { CodeDialog, MergeDialog, NameDialog } from "./dialogs/themes";
import { GroupsPane, RatingsPane, TimePane } from "./panes/comparisons";
import { FindingsPane } from "./panes/findings";
import { FileReading, ReadingPane } from "./panes/reading";
import { ThemesPane } from "./panes/themes";
import { Notices, WorkStatus } from "./status";
import type { OpenDialog, PaneProps, Workbench } from "./workbench";

const PANES = {
  findings: ["Findings", FindingsPane],
  themes: ["Themes", ThemesPane],
  groups: ["Groups", GroupsPane],
  time: ["Over time", TimePane],
  ratings: ["Ratings", RatingsPane],
  reading: ["Reading", ReadingPane],
} as const;

export function App({ dialog, ...bench }: Workbench & { dialog?: OpenDialog }) {
  const { overview, question, work, unreadable, place } = bench.view;
  const props = overview && question && { ...bench, overview, question };
  const Pane = PANES[place.tab][1];
  const isStale = unreadable !== undefined || (work !== "settled" && overview?.findings.stage === "final");
  return (
    <>
      <Header {...bench} />
      <WorkStatus {...bench} />
      <Notices {...bench} />
      {props && (
        <main
          class={isStale ? "stale" : undefined}
          aria-busy={work === "updating"}
          data-shown={place.showsAnswers ? "answers" : "pane"}
        >
          <Tabs {...props} />
          <section id="pane" key={place.tab} aria-label={PANES[place.tab][0]}>
            <Pane {...props} />
          </section>
          <AnswersPane {...props} />
        </main>
      )}
      {overview && !question && (
        <section id="pane">
          <FileReading {...bench} overview={overview} />
        </section>
      )}
      {props && dialog && <DialogFor {...props} dialog={dialog} />}
    </>
  );
}

function Header({ view, open }: Workbench) {
  const { overview, question, host } = view;
  if (!overview) {
    const trouble = view.unreadable?.spellings ? "Which encoding is this file in?" : "This survey cannot be read";
    return (
      <header>
        <h1>{view.unreadable ? trouble : "Review Survey"}</h1>
      </header>
    );
  }
  const { questions, responses, sheet, gamma } = overview.findings;
  const facts = [countOf(responses, "response"), sheet !== undefined && `sheet ${sheet}`, `γ ${gamma}`].filter(Boolean);
  const report = async () => {
    const shared = await host.ask("shared", {});
    if (shared) open({ kind: "report", shared });
  };
  return (
    <header>
      {questions.length > 1 ? (
        <Select
          name="Question"
          isBare
          options={questions.map(({ name, title }) => [name, title])}
          value={question?.name ?? ""}
          onChange={(name) => view.relist({ question: name })}
        />
      ) : (
        <h1 class="clipped" title={question?.title} dir="auto">
          {question?.title}
        </h1>
      )}
      <span id="facts" class="clipped quiet">
        {facts.join(" · ")}
      </span>
      <button
        class="action"
        disabled={!question}
        title="Save every column, with each answer's label and themes"
        onClick={() => void view.inFull(() => host.ask("saveExport", { kind: "export" }))}
      >
        Export
      </button>
      <button
        class="action primary"
        disabled={!question}
        title="Save one page that is safe to share"
        onClick={() => void view.inFull(report)}
      >
        Report
      </button>
    </header>
  );
}

function Tabs({ view }: PaneProps) {
  const { tab, showsAnswers } = view.place;
  const show = (name: Tab) =>
    view.move(name === "answers" ? { showsAnswers: true } : { tab: name, showsAnswers: false });
  return (
    <nav aria-label="Views">
      {Object.entries(PANES).map(([name, [title]]) => (
        <button aria-pressed={name === tab} onClick={() => show(name as Tab)}>
          {title}
        </button>
      ))}
      <button id="answers-tab" aria-pressed={showsAnswers} onClick={() => [show("answers"), view.list.focus()]}>
        Answers
      </button>
    </nav>
  );
}

function DialogFor({ dialog, ...props }: PaneProps & { dialog: OpenDialog }) {
  switch (dialog.kind) {
    case "report":
      return <ReportDialog {...props} shared={dialog.shared} />;
    case "merge":
      return <MergeDialog {...props} theme={dialog.theme} />;
    case "rename":
      return <NameDialog {...props} theme={dialog.theme} />;
    case "add":
      return <NameDialog {...props} />;
    case "code":
      return <CodeDialog {...props} />;
  }
}
