import { render } from "preact";
import type { GlancePage } from "../messages";
import { send } from "./host";
import { Page } from "./page";
import { STYLE } from "./style";

document.head.appendChild(document.createElement("style")).textContent = STYLE;
const root = document.body.appendChild(document.createElement("main"));
addEventListener("message", ({ data }: MessageEvent<GlancePage>) => render(<Page {...data} />, root));
send({ action: "ready" });
