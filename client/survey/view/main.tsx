import { render } from "preact";
import { pressKey } from "./answers/commands";
import { Labelling } from "./answers/labelling";
import { App } from "./app";
import { ReviewView } from "./review";
import { VIEW_STYLE } from "./styles";
import type { OpenDialog, Workbench } from "./workbench";

const root = document.body.appendChild(Object.assign(document.createElement("div"), { id: "view" }));
let dialog: OpenDialog | undefined;
let isDue = false;

/** Draws once for all the changes that are made together. */
function redraw(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    render(<App {...bench} dialog={dialog} />, root);
  });
}

const view = new ReviewView(redraw);
const bench: Workbench = {
  view,
  labelling: new Labelling(view),
  open(next) {
    dialog = next;
    redraw();
  },
};

document.head.appendChild(document.createElement("style")).textContent = VIEW_STYLE;
document.addEventListener("keydown", (event) => pressKey(bench, event) && event.preventDefault());
void view.refresh();
