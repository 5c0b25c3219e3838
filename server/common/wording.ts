export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatShare(count: number, total: number): string {
  const share = total === 0 ? 0 : (100 * count) / total;
  return count > 0 && share < 0.5 ? "<1%" : count < total && share >= 99.5 ? ">99%" : `${Math.round(share)}%`;
}

export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/[\s\ud800-\udbff]+$/, "")}…` : text;
}
