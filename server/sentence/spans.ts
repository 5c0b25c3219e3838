import type { Span } from "../text/passage";

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
