import { useState } from "preact/hooks";
import type { PaneProps } from "../workbench";
import { Dialog } from "./dialog";

/** Adds a theme or, given one, renames it. */
export function NameDialog({ view, open, theme }: PaneProps & { theme?: string }) {
  const [[typed, description], setFields] = useState([theme ?? "", ""]);
  const name = typed.trim();
  const save = () =>
    void view.edit(
      theme === undefined ? { kind: "addTheme", name, description } : { kind: "renameTheme", theme, name },
      { theme: name },
    );
  return (
    <Dialog
      title={theme === undefined ? "Add a theme" : `Rename “${theme}”`}
      onClose={() => open()}
      accept={["Save", save]}
    >
      <input
        aria-label="Name"
        placeholder="Name"
        value={typed}
        onInput={({ currentTarget }) => setFields([currentTarget.value, description])}
      />
      {theme === undefined && (
        <input
          aria-label="Description"
          placeholder="A description or examples, if the name is not enough"
          value={description}
          onInput={({ currentTarget }) => setFields([typed, currentTarget.value])}
        />
      )}
    </Dialog>
  );
}

export function MergeDialog(props: PaneProps & { theme: string }) {
  const { view, question, theme } = props;
  const others = question.themes.map(({ name }) => name).filter((name) => name !== theme);
  const merge = (into: string) => void view.edit({ kind: "mergeThemes", theme, into }, { theme: into });
  return <ThemePicker {...props} title={`Merge “${theme}” into`} names={others} ticked={[]} onPick={merge} />;
}

/** Puts the selected answer in a theme, or takes it out of one that it has. */
export function CodeDialog(props: PaneProps) {
  const { labelling, question } = props;
  const ticked = labelling.shownAt(labelling.index)?.themes.map(({ theme }) => theme) ?? [];
  const names = [...new Set([...ticked, ...question.themes.map(({ name }) => name)])];
  const toggle = (name: string) => labelling.code(name, !ticked.includes(name));
  return (
    <ThemePicker {...props} title="Put this answer in a theme, or take it out" {...{ names, ticked }} onPick={toggle} />
  );
}

interface PickerProps extends PaneProps {
  readonly title: string;
  readonly names: readonly string[];
  readonly ticked: readonly string[];
  readonly onPick: (name: string) => void;
}

function ThemePicker({ open, title, names, ticked, onPick }: PickerProps) {
  const [{ typed, at }, setState] = useState({ typed: "", at: 0 });
  const matches = names.filter((name) => name.toLowerCase().includes(typed.trim().toLowerCase()));
  const pick = (name: string) => {
    open();
    onPick(name);
  };
  const press = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: matches.length - 1 }[event.key];
    if (matches.length === 0) return;
    if (step !== undefined) setState({ typed, at: (at + step) % matches.length });
    else if (event.key === "Enter") pick(matches[at]);
    else return;
    event.preventDefault();
  };
  return (
    <Dialog title={title} onClose={() => open()}>
      <input
        role="combobox"
        aria-label="Theme"
        aria-controls="options"
        aria-expanded
        aria-activedescendant={`option-${at}`}
        placeholder="Type to find a theme, then press Enter"
        value={typed}
        onInput={({ currentTarget }) => setState({ typed: currentTarget.value, at: 0 })}
        onKeyDown={press}
      />
      <div id="options" class="scrolling" role="listbox">
        {matches.map((name, place) => (
          <div
            key={name}
            id={`option-${place}`}
            class="option"
            role="option"
            aria-selected={place === at}
            aria-checked={ticked.includes(name)}
            ref={(option) => void (place === at && option?.scrollIntoView({ block: "nearest" }))}
            onClick={() => pick(name)}
          >
            <bdi>{name}</bdi>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
