import { randomUUID } from "node:crypto";
import { type ExtensionContext, Uri, type WebviewPanel } from "vscode";

/**
 * Runs one of our programs in a panel. No other script may run there, and nothing may be fetched. The program finds
 * `subject`, percent-encoded, in the `data-subject` of its body.
 */
export function loadView(
  { webview }: WebviewPanel,
  { extensionUri }: ExtensionContext,
  program: string,
  subject = "",
): void {
  const dist = Uri.joinPath(extensionUri, "dist");
  const nonce = randomUUID();
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'`;
  webview.options = { enableScripts: true, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <title>Tonewalk</title>
      </head>
      <body data-subject="${encodeURIComponent(subject)}"><script nonce="${nonce}" src="${webview.asWebviewUri(Uri.joinPath(dist, program)).toString()}"></script></body>
    </html>`;
}
