import { Select } from "./controls";

const USES = new Map(
  Object.entries({
    "windows-1252": "Western",
    macintosh: "Western, old Mac",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "windows-874": "Thai",
    shift_jis: "Japanese",
    "euc-kr": "Korean",
    gb18030: "Simplified Chinese",
    big5: "Traditional Chinese",
  }),
);

/** Few people know an encoding by its label alone. */
export function encodingTitle(label: string): string {
  return USES.has(label) ? `${USES.get(label)} (${label})` : label;
}

interface EncodingChoiceProps {
  readonly candidates: readonly string[];
  /** One word of the file, as each of the likeliest encodings reads it. */
  readonly spellings: Readonly<Record<string, string>>;
  readonly onChoose: (label: string) => void;
}

export function EncodingChoice({ candidates, spellings, onChoose }: EncodingChoiceProps) {
  return (
    <div id="encodings">
      <p>Choose a line in which the word is spelt rightly. If several are, the first is the likeliest.</p>
      {Object.entries(spellings).map(([label, word]) => (
        <button class="action" onClick={() => onChoose(label)}>
          <bdi>{word}</bdi> <span class="quiet">{encodingTitle(label)}</span>
        </button>
      ))}
      <Select
        name="Choose the encoding"
        isBare
        options={[["", "Another encoding…"], ...candidates.map((one) => [one, encodingTitle(one)] as const)]}
        value=""
        onChange={onChoose}
      />
    </div>
  );
}
