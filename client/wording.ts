import type { Verdict } from "../server/protocol/editor";

export { countOf } from "../server/protocol/wording";

/** Such as "Negative −0.52, mixed". */
export function verdictText({ label, score, mixed }: Verdict): string {
  if (label === "unsupported") return "Not scored";
  const size = Math.abs(score).toFixed(2);
  const sign = size === "0.00" ? "" : score > 0 ? "+" : "−";
  return `${label[0].toUpperCase()}${label.slice(1)} ${sign}${size}${mixed ? ", mixed" : ""}`;
}

/** Pickers and the status bar draw "$(name)" as an icon. */
export function escapeIcons(text: string): string {
  return text.replace(/\$\([A-Za-z0-9-]+(?:~[A-Za-z]+)?\)/g, "\\$&");
}
