import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../hooks";
import type { Workbench } from "../workbench";
import { AnswerRow } from "./answer";

const ROW_HEIGHT = 48;
/** Browsers cut off anything much taller, so a longer list scrolls in proportion. */
const TALLEST = 10_000_000;

/** The answers, of which only those in sight are drawn. */
export function AnswerList({ view, labelling }: Workbench) {
  const { length, listing, focuses } = view.list;
  const { index } = labelling;
  const element = useRef<HTMLDivElement>(null);
  const { height } = useSize(element);
  const [scrolled, setScrolled] = useState(0);
  const scale = length * ROW_HEIGHT > TALLEST ? (length * ROW_HEIGHT - height) / (TALLEST - height) : 1;
  const top = scrolled * scale;

  useLayoutEffect(() => {
    const list = element.current;
    if (!list || height === 0) return;
    // The next answer is kept in sight too.
    const lowest = Math.max(list.scrollTop * scale, (index + 2) * ROW_HEIGHT - height);
    list.scrollTop = Math.min(index * ROW_HEIGHT, lowest) / scale;
    setScrolled(list.scrollTop);
  }, [index, listing, height, length > 0]);
  useLayoutEffect(() => void (focuses > 0 && element.current?.focus()), [focuses]);

  const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - 5);
  const count = Math.max(0, Math.min(length - first, Math.ceil(height / ROW_HEIGHT) + 12));
  const rows = Array.from({ length: count }, (_, offset) => {
    const at = first + offset;
    const answer = labelling.shownAt(at);
    const choose = () => {
      labelling.select(at);
      labelling.reveal(false);
    };
    return (
      <div
        key={at}
        id={`answer-${at}`}
        class={answer?.hasLeft ? "answer left" : "answer"}
        role="option"
        style={{ height: `${ROW_HEIGHT}px` }}
        aria-posinset={at + 1}
        aria-setsize={length}
        aria-selected={at === index}
        onClick={choose}
        onDblClick={() => labelling.reveal(true)}
      >
        {answer && <AnswerRow answer={answer} filter={view.place.filter} />}
      </div>
    );
  });
  return (
    <div
      id="list"
      ref={element}
      role="listbox"
      tabIndex={0}
      aria-label="Answers"
      aria-describedby="keys"
      aria-activedescendant={`answer-${index}`}
      onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
    >
      <div style={{ height: `${Math.min(TALLEST, length * ROW_HEIGHT)}px`, overflow: "clip" }}>
        <div style={{ transform: `translateY(${scrolled - top + first * ROW_HEIGHT}px)` }}>{rows}</div>
      </div>
    </div>
  );
}
