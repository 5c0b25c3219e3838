import { ConfigurationTarget, Disposable, type TextDocument, window, workspace } from "vscode";
import { registerCommand } from "./commands/register";

export function settingOf(key: string, document: TextDocument | undefined): unknown {
  return workspace.getConfiguration("tonewalk", document).get(key);
}

/** Writes a setting where its present value comes from, so that the change takes effect. Else, for the user. */
export async function changeSetting(key: string, value: unknown, document: TextDocument | undefined): Promise<void> {
  const settings = workspace.getConfiguration("tonewalk", document);
  const values = settings.inspect(key);
  // With one folder open, VS Code reports the workspace's values as the folder's too.
  const folder = workspace.workspaceFile ? ConfigurationTarget.WorkspaceFolder : ConfigurationTarget.Workspace;
  const places = [
    [values?.workspaceFolderLanguageValue, folder, true],
    [values?.workspaceLanguageValue, ConfigurationTarget.Workspace, true],
    [values?.globalLanguageValue, ConfigurationTarget.Global, true],
    [values?.workspaceFolderValue, folder, false],
    [values?.workspaceValue, ConfigurationTarget.Workspace, false],
  ] as const;
  const [, target, forLanguage] = places.find(([set]) => set !== undefined) ?? [0, ConfigurationTarget.Global, false];
  await settings.update(key, value, target, forLanguage);
}

export function registerToggles(): Disposable {
  const toggle = (command: string, key: string, usual: unknown, other: unknown) =>
    registerCommand(command, () => {
      const document = window.activeTextEditor?.document;
      return changeSetting(key, settingOf(key, document) === other ? usual : other, document);
    });
  return Disposable.from(
    toggle("tonewalk.toggleMarks", "enabled", true, false),
    toggle("tonewalk.toggleNegativeOnly", "show", "all", "negative"),
  );
}
