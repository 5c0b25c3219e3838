import { InputError } from "../../common/input-error";
import type { OpenEncoder } from "../../host/encoder";
import type { Encoder } from "../../sentence/encoder";

/** A sentence model, or the reason that there is none. */
export interface EncoderState {
  readonly encoder?: Encoder;
  readonly encoderFault?: string;
}

/** The sentence models that settings have named. One that fails is set aside, so that the walk goes on alone. */
export class Encoders {
  private readonly byFolder = new Map<string | undefined, Promise<EncoderState>>();

  constructor(private readonly onFailure: (fault: string) => void) {}

  /** With no folder, the one that ships. This reads two small files; the model loads with its first sentence. */
  at(folder: string | undefined): Promise<EncoderState> {
    const state = this.byFolder.get(folder) ?? this.open(folder);
    this.byFolder.set(folder, state);
    return state;
  }

  /** Lets those that have failed be opened again, and says whether there were any. */
  async retry(): Promise<boolean> {
    const { size } = this.byFolder;
    for (const [folder, state] of this.byFolder) if ((await state).encoderFault) this.byFolder.delete(folder);
    return this.byFolder.size < size;
  }

  private async open(folder: string | undefined): Promise<EncoderState> {
    const { openEncoder } = await import("../../host/encoder");
    try {
      return { encoder: this.watched(openEncoder({ folder }), folder) };
    } catch (error) {
      return this.setAside(folder, error);
    }
  }

  private watched(encoder: OpenEncoder, folder: string | undefined): Encoder {
    let failure: InputError | undefined;
    return {
      ...encoder,
      encode: async (sentences, options) => {
        if (failure) throw failure;
        try {
          return await encoder.encode(sentences, options);
        } catch (error) {
          if (!failure && !options?.signal?.aborted) {
            failure =
              error instanceof InputError ? error : new InputError(`The sentence model failed (${String(error)}).`);
            encoder.close();
            this.setAside(folder, failure);
          }
          throw failure ?? error;
        }
      },
    };
  }

  private setAside(folder: string | undefined, error: unknown): EncoderState {
    if (!(error instanceof InputError)) throw error;
    const state = { encoderFault: error.message };
    this.byFolder.set(folder, Promise.resolve(state));
    this.onFailure(error.message);
    return state;
  }
}
