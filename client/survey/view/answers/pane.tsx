import { useRef } from "preact/hooks";
import type { AnswerFilter, AnswerOrder } from "../../../../server/protocol/survey";
import { countOf, formatCount, TONES } from "../../../../server/protocol/survey-page";
import { queryAt } from "../bookmark";
import { Select } from "../controls";
import type { PaneProps } from "../workbench";
import { AnswerDetail, Badge, LABEL_NAMES } from "./answer";
import { answerCommands } from "./commands";
import { AnswerList } from "./list";

const SEARCH_PAUSE_MS = 120;
const ORDERS: Record<AnswerOrder, string> = {
  unsure: "Least sure first",
  typical: "Most typical first",
  negative: "Most negative first",
  positive: "Most positive first",
  file: "In file order",
};

export function AnswersPane(props: PaneProps) {
  const { view, labelling, question } = props;
  const selected = labelling.shownAt(labelling.index);
  const pause = useRef<number | undefined>(undefined);
  const search = (text: string) => {
    view.move({ search: text });
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => view.relist(), SEARCH_PAUSE_MS);
  };
  const leaveSearch = (event: KeyboardEvent) => {
    if (!["Enter", "ArrowDown", "Escape"].includes(event.key)) return;
    event.preventDefault();
    clearTimeout(pause.current);
    view.relist(event.key === "Escape" ? { search: "" } : {});
    view.list.focus();
  };
  return (
    <section id="answers" aria-label="Answers">
      <div class="tools">
        <input
          id="search"
          type="search"
          placeholder="Search answers ( / )"
          aria-label="Search answers"
          spellcheck={false}
          value={view.place.search}
          onInput={({ currentTarget }) => search(currentTarget.value)}
          onKeyDown={leaveSearch}
        />
        <Select
          name="Order"
          isBare
          options={Object.entries(ORDERS)}
          value={queryAt(view.place, question).order}
          onChange={(order) => view.relist({ order: order as AnswerOrder })}
        />
      </div>
      <Filters {...props} />
      <AnswerList {...props} />
      <footer>
        <div id="detail">{selected && <AnswerDetail answer={selected} />}</div>
        <div id="keys">
          {answerCommands(props).map(
            ({ cap, title, run, isOffered }) =>
              isOffered && (
                <button
                  key={cap}
                  tabIndex={-1}
                  disabled={!selected && cap !== "Z"}
                  onClick={() => [view.list.focus(), run()]}
                >
                  <kbd>{cap}</kbd>
                  {title}
                </button>
              ),
          )}
        </div>
      </footer>
    </section>
  );
}

/** What the list is narrowed to, and how many of those answers have each tone. */
function Filters({ view, question }: PaneProps) {
  const { filter } = view.place;
  const { counts } = view.list;
  const narrow = (change: AnswerFilter) => {
    view.relist({ filter: { ...filter, ...change } });
    view.list.focus();
  };
  const { label, theme, group, period } = filter;
  const isChecking =
    queryAt(view.place, question).order === "unsure" &&
    Object.values(filter).every((part) => part === undefined) &&
    !view.place.search;
  const chips = Object.entries({
    theme: theme === null ? "No theme" : theme,
    group,
    period: period?.name,
    label: label && !TONES.some((tone) => tone === label) && LABEL_NAMES[label],
    isLowRated: filter.isLowRated && "Low rating",
    isUrgent: filter.isUrgent && "May need action",
    isCorrected: filter.isCorrected && "Labelled by you",
  });
  return (
    <div class="tools filters">
      <span id="total" role="status">
        {counts && (counts.matching === 0 ? "No answers" : countOf(counts.matching, "answer"))}
      </span>
      {chips.map(
        ([key, name]) =>
          name && (
            <button
              class="chip"
              title={name}
              aria-label={`Remove the filter ${name}`}
              onClick={() => narrow({ [key]: undefined })}
            >
              <bdi class="clipped">{name}</bdi> ×
            </button>
          ),
      )}
      {isChecking && counts && <span class="clipped quiet">· check these first</span>}
      <span class="tones" role="group" aria-label="Tone">
        {TONES.toReversed().map((tone) => (
          <button
            title={`${LABEL_NAMES[tone]} only`}
            aria-pressed={label === tone}
            data-count={counts?.tones[tone]}
            onClick={() => narrow({ label: label === tone ? undefined : tone })}
          >
            <Badge label={tone} /> {formatCount(counts?.tones[tone] ?? 0)}
          </button>
        ))}
      </span>
    </div>
  );
}
