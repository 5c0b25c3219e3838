import type { Language } from "../../lexicon/lexicon";
import { DEFAULT_GAMMA, isGamma } from "../../walk/verdict";

const SEVERITIES = ["hint", "information", "warning", "off"] as const;
const RUDE_SEVERITIES = ["information", "warning", "error", "off"] as const;
const SHOWN = ["all", "negative", "rude"] as const;

export interface Settings {
  readonly enabled: boolean;
  readonly gamma: number;
  /** A language, or "auto". */
  readonly language: Language;
  /** The comments in source code are read. */
  readonly comments: boolean;
  readonly quick: boolean;
  /** The folder of another sentence model, or "". */
  readonly model: string;
  readonly show: (typeof SHOWN)[number];
  readonly severity: (typeof SEVERITIES)[number];
  readonly rudeSeverity: (typeof RUDE_SEVERITIES)[number];
}

const DEFAULT_SETTINGS: Settings = {
  enabled: true,
  gamma: DEFAULT_GAMMA,
  language: "auto",
  comments: false,
  quick: false,
  model: "",
  show: "all",
  severity: "hint",
  rudeSeverity: "warning",
};

/** Takes what a client sent as the `tonewalk` section. A bad value is replaced by its default, with a complaint. */
export function readSettings(
  section: unknown,
  languages: readonly Language[],
): { settings: Settings; complaints: string[] } {
  const complaints: string[] = [];
  const take = <Key extends keyof Settings>(key: Key, isValid: (value: unknown) => boolean, expected: string) => {
    const fallback = DEFAULT_SETTINGS[key];
    const value = (section as Partial<Settings> | null | undefined)?.[key] ?? fallback;
    if (isValid(value)) return value;
    const given = JSON.stringify(value).slice(0, 40);
    complaints.push(`tonewalk.${key} must be ${expected}, not ${given}. Using ${JSON.stringify(fallback)}.`);
    return fallback;
  };
  const choose = <Key extends keyof Settings>(key: Key, choices: readonly unknown[]) =>
    take(key, (value) => choices.includes(value), `one of ${choices.join(", ")}`);
  const settings = {
    enabled: take("enabled", (value) => typeof value === "boolean", "true or false"),
    gamma: take("gamma", isGamma, "a number above 0 and at most 1"),
    language: choose("language", ["auto", ...languages]),
    comments: take("comments", (value) => typeof value === "boolean", "true or false"),
    quick: take("quick", (value) => typeof value === "boolean", "true or false"),
    model: take("model", (value) => typeof value === "string", "the path of a folder"),
    show: choose("show", SHOWN),
    severity: choose("severity", SEVERITIES),
    rudeSeverity: choose("rudeSeverity", RUDE_SEVERITIES),
  };
  return { settings, complaints };
}
