/** Where each row starts when they are laid end to end, and then where the last one ends. */
export function startsOf(rows: readonly (readonly unknown[])[]): Uint32Array {
  const starts = new Uint32Array(rows.length + 1);
  rows.forEach((row, index) => (starts[index + 1] = starts[index] + row.length));
  return starts;
}
