import { Option, type Command } from "commander";
import type { EncoderSettings, OpenEncoder } from "../host/encoder";
import type { CommonOptions } from "./options";

export interface ModelOptions extends Pick<CommonOptions, "seeds"> {
  readonly quick?: boolean;
  readonly model?: string;
}

export function withModelOptions(command: Command): Command {
  return command
    .option("--quick", "use the walk alone, without the sentence model; much faster, and less often right")
    .addOption(new Option("--model <FOLDER>", "another sentence model").conflicts(["quick", "seeds"]));
}

/** None under `--quick`, or under `--seeds`, where no built-in label may leak in. */
export async function encoderFor(
  { quick, seeds, model }: ModelOptions,
  settings?: EncoderSettings,
): Promise<OpenEncoder | undefined> {
  if (quick || seeds !== undefined) return undefined;
  const encoder = (await import("../host/encoder")).openEncoder({ ...settings, folder: model });
  encoder.warmUp();
  return encoder;
}
