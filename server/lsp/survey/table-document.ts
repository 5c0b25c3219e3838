import { isTableName } from "../../formats/table/name";
import { isWordFile, pathOf } from "../workspace/places";

/** Stock VS Code opens a table as plain text, and Rainbow CSV gives it one of several languages. */
export function isTableDocument({ uri, languageId }: { uri: string; languageId: string }): boolean {
  if (isWordFile(pathOf(uri) ?? "")) return false;
  return /^(?:dynamic )?[ct]sv\b/.test(languageId) || isTableName(uri.replace(/[?#].*/, ""));
}
