import type { ComponentChildren } from "preact";
import type { AnswerFilter, ColumnOption, NamedColumns } from "../../../server/protocol/survey";
import type { PaneProps, Workbench } from "./workbench";

interface SelectProps {
  readonly name: string;
  /** The name is only spoken, and not shown. */
  readonly isBare?: boolean;
  /** Each value, and what to call it. */
  readonly options: readonly (readonly [string, string])[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function Select({ name, isBare, options, value, onChange }: SelectProps) {
  return (
    <label class="field">
      {!isBare && <span>{name}</span>}
      <select aria-label={name} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([option, title]) => (
          <option key={option} value={option}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Chooses the column that plays a part, such as giving the groups, or none. */
export function ColumnSelect({
  view,
  overview,
  name,
  part,
  holds,
}: PaneProps & { name: string; part: keyof NamedColumns; holds?: ColumnOption["holds"] }) {
  const columns = overview.columns.filter((column) => (holds ? column.holds === holds : column.holds !== "answers"));
  const chosen = columns.find((column) => column.name === view.place.choices[part])?.name;
  const options = [["", "None"] as const, ...columns.map((column) => [column.name, column.title] as const)];
  return (
    <Select
      {...{ name, options }}
      value={chosen ?? overview.inUse[part] ?? ""}
      onChange={(column) => view.choose({ [part]: column || null })}
    />
  );
}

/** Words that stand for so many answers, and list them. It is no button element, so that it can wrap with its sentence. */
export function AnswerLink({
  view,
  filter,
  count,
  question,
  children,
}: Pick<Workbench, "view"> & { filter: AnswerFilter; count: number; question?: string; children: ComponentChildren }) {
  const follow = (event: Event) => {
    event.preventDefault();
    view.pick(filter, question);
  };
  return (
    <a
      class="link"
      role="button"
      tabIndex={0}
      data-count={count}
      onClick={follow}
      onKeyDown={(event) => ["Enter", " "].includes(event.key) && follow(event)}
    >
      {children}
    </a>
  );
}
