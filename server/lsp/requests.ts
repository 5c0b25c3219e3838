import { type CancellationToken, LSPErrorCodes, ResponseError } from "vscode-languageserver/node";
import type { Messenger } from "./workspace/messenger";

export type Handler<Params, Result> = (params: Params, signal: AbortSignal) => Result | Promise<Result>;

/** Gives a handler a signal in place of LSP's token, and answers for it as LSP asks if it is cancelled or throws. */
export function answering<Params, Result>(handle: Handler<Params, Result>, messenger: Messenger) {
  return async (params: Params, token: CancellationToken): Promise<Result> => {
    const cancel = new AbortController();
    const listener = token.onCancellationRequested(() => cancel.abort());
    if (token.isCancellationRequested) cancel.abort();
    try {
      cancel.signal.throwIfAborted();
      return await handle(params, cancel.signal);
    } catch (error) {
      if (cancel.signal.aborted) throw new ResponseError(LSPErrorCodes.RequestCancelled, "Cancelled.");
      messenger.log(error);
      if (!(error instanceof Error)) throw error;
      throw new ResponseError(LSPErrorCodes.RequestFailed, error.message, { ...error });
    } finally {
      listener.dispose();
    }
  };
}
