import { CHART_STYLE } from "../../../server/protocol/survey-page";
import { connectControls } from "./controls";
import { draw } from "./dom";
import { FRAME } from "./frame";
import { ReviewView } from "./review";
import { VIEW_STYLE } from "./style";

document.head.appendChild(document.createElement("style")).textContent = CHART_STYLE + VIEW_STYLE;
draw(document.body, FRAME);
const view = new ReviewView();
connectControls(view);
void view.open();
