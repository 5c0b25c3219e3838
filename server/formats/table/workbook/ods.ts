// Two things that SheetJS leaves out when it reads the content.xml of an OpenDocument spreadsheet.

/** Whether each sheet, in order, is hidden. */
export function hiddenSheetsIn(content: string): boolean[] {
  const hiding = /<style:style\b([^<>]*)>\s*<style:table-properties\b[^<>]*table:display="false"/g;
  const styles = new Set([...content.matchAll(hiding)].map(([, attributes]) => attribute(attributes, "style:name")));
  return [...content.matchAll(/<table:table\s([^<>]*[^/<>])>/g)].map(([, attributes]) =>
    styles.has(attribute(attributes, "table:style-name") ?? ""),
  );
}

/** How many cells have a value, once each has been repeated as often as it says. A few bytes can ask for billions. */
export function countCellsIn(content: string): number {
  let [count, rows] = [0, 1];
  for (const [, kind, attributes] of content.matchAll(/<table:table-(row|cell)(\s[^<>]*)?>/g)) {
    if (kind === "row") rows = Number(attribute(attributes, "table:number-rows-repeated") ?? 1);
    else if (!attributes?.endsWith("/"))
      count += rows * Number(attribute(attributes, "table:number-columns-repeated") ?? 1);
  }
  return count;
}

function attribute(attributes = "", name: string): string | undefined {
  const at = attributes.indexOf(`${name}="`);
  return at < 0 ? undefined : attributes.slice(at + name.length + 2).split('"', 1)[0];
}
