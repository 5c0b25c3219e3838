/** A fault in what the user gave us. Its message is shown as it is: one line, with the cause and what to do. */
export class InputError extends Error {
  constructor(reason: string, place?: { readonly file: string; readonly line?: number }) {
    super(place ? `${place.file}${place.line === undefined ? "" : `:${place.line}`}: ${reason}` : reason);
    this.name = "InputError";
  }
}
