/** V8 keeps a long slice as a view, which would hold its whole text in memory for as long as the slice is kept. */
export function detached(slice: string): string {
  return slice.length < 13 ? slice : [...slice].join("");
}
