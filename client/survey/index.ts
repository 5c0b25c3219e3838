import { TabInputCustom, TabInputText, Uri, ViewColumn, type WebviewPanel, window } from "vscode";
import { State } from "vscode-languageclient/node";
import { registerCommand } from "../commands/register";
import type { ClientContext } from "../context";
import { SURVEY_ENDINGS } from "./actions";
import { ReviewPanel } from "./panel";

const VIEW_TYPE = "tonewalk.survey";

export function registerSurvey(context: ClientContext): void {
  const { extension, server } = context;
  const { client } = server;
  const reviews = new Map<string, ReviewPanel>();
  const attach = (panel: WebviewPanel, uri: Uri) => {
    const review = new ReviewPanel(context, panel, uri);
    reviews.set(review.key, review);
    panel.onDidDispose(() => reviews.delete(review.key));
  };

  extension.subscriptions.push(
    registerCommand("tonewalk.reviewSurvey", async (target?: unknown) => {
      const uri = target instanceof Uri ? target : (activeSurvey() ?? (await pickSurvey()));
      if (!uri) return;
      const open = reviews.get(client.code2ProtocolConverter.asUri(uri));
      if (open) return open.panel.reveal();
      // Without these, the view would lose its place and its filters whenever another tab covered it.
      const options = { enableScripts: true, retainContextWhenHidden: true };
      attach(window.createWebviewPanel(VIEW_TYPE, "Review Survey", ViewColumn.Active, options), uri);
    }),
    window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(panel, state?: { uri?: string }) {
        if (state?.uri) attach(panel, Uri.parse(state.uri));
        else panel.dispose();
        return Promise.resolve();
      },
    }),
    registerCommand("tonewalk.clearSurveyCache", async () => {
      await server.ask("tonewalk/survey/clearCache", {});
      void window.showInformationMessage("The survey cache is empty. Your labels and codebook are kept.");
    }),
    server.on("tonewalk/survey/news", ({ uri, news }) => reviews.get(uri)?.tell(news)),
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Running) reviews.forEach((review) => review.tell({ kind: "changed" }));
    }),
  );
}

/** A workbook, or a file too large for extensions, has a tab but no text editor. */
function activeSurvey(): Uri | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  if (!(input instanceof TabInputText || input instanceof TabInputCustom)) return undefined;
  const language = window.activeTextEditor?.document.languageId ?? "";
  const hasEnding = SURVEY_ENDINGS.some((ending) => input.uri.path.toLowerCase().endsWith(`.${ending}`));
  return hasEnding || input.uri.scheme === "untitled" || /plaintext|[ct]sv/.test(language) ? input.uri : undefined;
}

async function pickSurvey(): Promise<Uri | undefined> {
  const options = { title: "Review Survey", openLabel: "Review", filters: { "Survey exports": SURVEY_ENDINGS } };
  return (await window.showOpenDialog(options))?.[0];
}
