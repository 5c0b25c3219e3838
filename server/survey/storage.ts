import type { Table } from "../formats/table/table";
import type { Store } from "./store";

export interface CodebookFile {
  /** What to call it in a message. */
  readonly name: string;
  readonly text: string;
}

/** What a project remembers of its surveys. Each change is applied to the file as it then is. */
export interface SurveyProject {
  /** Tells it from other projects. */
  readonly id: string;
  readStore(): Store;
  changeStore(change: (store: Store) => Store): Promise<void>;
  readCodebook(): CodebookFile | undefined;
  /** Undefined stands for no file. */
  changeCodebook(change: (text: string | undefined) => string | undefined): Promise<void>;
  /** The same from any working folder. */
  pathOf(table: Table): string;
  /** What `Store.exports` calls a table, if it is a file inside the project. */
  nameOf(table: Table): string | undefined;
  /** Undefined if that file has gone. */
  openExport(name: string): Promise<Table | undefined>;
}

/** Private to the user, and outside any project. It never fails: what was lost or damaged is simply not there. */
export interface SurveyCache {
  /** Differs between builds of Tonewalk, whose rules may differ. */
  build(): Promise<string>;
  read(key: string): Promise<Uint8Array[] | undefined>;
  write(key: string, records: Iterable<Uint8Array>): Promise<void>;
}
