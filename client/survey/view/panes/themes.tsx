import { countOf, ThemeChart } from "../../../../server/protocol/survey-page";
import { AnswerLink, Select } from "../controls";
import { Plate } from "../plate";
import type { PaneProps } from "../workbench";

export function ThemesPane(props: PaneProps) {
  const { view, overview, question, open } = props;
  const { hasCodebook, stage } = overview.findings;
  if (stage === "provisional")
    return <p class="caption">Themes can be edited once the sentence model has read the answers.</p>;
  const { themes, unthemed } = question;
  const theme = view.place.filter.theme ?? "";
  const options = [["", "Choose a theme to edit"] as const, ...themes.map(({ name }) => [name, name] as const)];
  const edits = {
    Rename: () => open({ kind: "rename", theme }),
    Merge: () => open({ kind: "merge", theme }),
    Split: () => void view.edit({ kind: "splitTheme", theme }),
    Delete: () => void view.edit({ kind: "deleteTheme", theme }),
  };
  return (
    <>
      <div class="tools">
        <Select
          name="Theme"
          isBare
          options={options}
          value={theme}
          onChange={(name) => view.relist({ filter: { theme: name || undefined } })}
        />
        {Object.entries(edits).map(([name, edit]) => (
          <button class="action" disabled={!theme} onClick={edit}>
            {name}
          </button>
        ))}
        <button class="action" onClick={() => open({ kind: "add" })}>
          Add
        </button>
        {overview.canUndo && (
          <button class="action" onClick={() => props.labelling.undo()}>
            Undo
          </button>
        )}
      </div>
      {themes.length === 0 ? (
        <p class="caption">No theme was found. Add your own, or use a codebook.</p>
      ) : (
        <Plate
          {...props}
          title="Themes"
          caption="Most complaints first. An answer can have several themes."
          draw={(chart) => <ThemeChart {...chart} themes={chart.question.themes} chosen={chart.onPick && theme} />}
        />
      )}
      <div class="notes">
        {unthemed > 0 && (
          <p>
            Negative with no theme:{" "}
            <AnswerLink view={view} filter={{ theme: null, label: "negative" }} count={unthemed}>
              {countOf(unthemed, "answer")}
            </AnswerLink>
            .
          </p>
        )}
        <p>
          {hasCodebook
            ? "These themes are the project's codebook, so they apply to its next export too."
            : "These themes were found in the answers. Your first edit makes them the project's codebook."}{" "}
          <button class="link" onClick={() => void view.save(() => view.host.ask("pickCodebook", {}))}>
            Use a codebook file…
          </button>{" "}
          {hasCodebook && (
            <button class="link" onClick={() => void view.edit({ kind: "useCodebook" })}>
              Discard it and find themes again
            </button>
          )}
        </p>
      </div>
    </>
  );
}
