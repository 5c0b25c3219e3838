import { CHART_STYLE } from "../../../../server/protocol/survey-page";
import answers from "./answers.css";
import controls from "./controls.css";
import dialogs from "./dialogs.css";
import frame from "./frame.css";
import panes from "./panes.css";

/** The frame comes last, since it rearranges the others to fit the width. */
export const VIEW_STYLE = [CHART_STYLE, controls, panes, answers, dialogs, frame].join("");
