import { CancellationError, commands, type Disposable, window } from "vscode";

/** Registers a command whose failure is always shown, however it was run. */
export function registerCommand(name: string, run: (...given: unknown[]) => unknown): Disposable {
  return commands.registerCommand(name, async (...given: unknown[]) => {
    try {
      return await run(...given);
    } catch (error) {
      return showFailure(error);
    }
  });
}

export function showFailure(error: unknown): void {
  if (error instanceof CancellationError) return;
  void window.showErrorMessage(`Tonewalk: ${error instanceof Error ? error.message : String(error)}`);
}
