import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** The button that accepts it, which Enter presses too. */
  readonly accept?: readonly [name: string, run: () => void];
  readonly children: ComponentChildren;
}

/** A modal dialog. Escape closes it, and the focus goes back to where it was. */
export function Dialog({ title, onClose, accept, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector("input")?.select();
    return () => dialog?.close();
  }, []);
  const finish = () => {
    onClose();
    accept?.[1]();
  };
  const press = (event: KeyboardEvent) => {
    if (event.key === "Escape") onClose();
    else if (event.key === "Enter" && accept && event.target instanceof HTMLInputElement) finish();
    else return;
    event.preventDefault();
  };
  return (
    <dialog ref={element} aria-label={title} onKeyDown={press}>
      <h2>{title}</h2>
      {children}
      <div class="tools end">
        <button class="action" onClick={onClose}>
          Cancel
        </button>
        {accept && (
          <button class="action primary" onClick={finish}>
            {accept[0]}
          </button>
        )}
      </div>
    </dialog>
  );
}
