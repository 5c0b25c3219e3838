import type { Markup } from "../../../server/protocol/survey-page";

const drawn = new WeakMap<Element, string>();

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Replaces an element's content, if that has changed, and keeps the focus on the control that had it. */
export function draw(element: HTMLElement, { source }: Markup): void {
  if (drawn.get(element) === source) return;
  drawn.set(element, source);
  const controls = () => [...element.querySelectorAll("button")];
  const focused = controls().find((control) => control === document.activeElement);
  const identity = ({ dataset }: HTMLElement) => JSON.stringify(dataset);
  element.innerHTML = source;
  if (!focused) return;
  (controls().find((control) => identity(control) === identity(focused)) ?? byId("list")).focus({
    preventScroll: true,
  });
}
