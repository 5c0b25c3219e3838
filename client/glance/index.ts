import { Disposable, ViewColumn, type WebviewPanel, window } from "vscode";
import { registerCommand } from "../commands/register";
import type { ClientContext } from "../context";
import type { Summaries } from "../marks/summaries";
import { proseEditor } from "../server";
import { GlancePanel } from "./panel";

const VIEW_TYPE = "tonewalk.glance";

export function registerGlance(context: ClientContext, summaries: Summaries): Disposable {
  let open: WebviewPanel | undefined;
  const attach = (panel: WebviewPanel) => {
    open = panel;
    new GlancePanel(context, summaries, panel);
    panel.onDidDispose(() => (open = undefined));
  };
  return Disposable.from(
    registerCommand("tonewalk.showGlance", async () => {
      if (open) return open.reveal();
      if (await proseEditor()) attach(window.createWebviewPanel(VIEW_TYPE, "Draft at a Glance", ViewColumn.Beside));
    }),
    window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (panel) => Promise.resolve(attach(panel)),
    }),
  );
}
