import { InputError } from "../../common/input-error";

/*
 * A model file is named typed arrays, end to end, so that any one can be read alone and needs no parsing:
 * MAGIC, the directory's length, the directory as JSON, then the arrays.
 */
const MAGIC = "TONEWALK";
const PREAMBLE_BYTES = MAGIC.length + 4;
const ARRAY_TYPES = { Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array };

type SectionArray = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float32Array;
export type Sections<T> = { readonly [Name in keyof T]: SectionArray };

interface Directory {
  readonly bytes: number;
  readonly sections: Record<string, { type: keyof typeof ARRAY_TYPES; start: number; bytes: number }>;
}

/** The bytes of a model file, wherever they are kept. */
export interface ModelBytes {
  /** For messages. */
  readonly path: string;
  readonly size: number;
  /** Returns how many bytes there were to read. */
  read(into: Uint8Array, position: number): number;
}

export function modelFault(file: string, state: "missing" | "damaged"): InputError {
  const reason = `the model file is ${state}; install Tonewalk again, or run "npm run build" in its source folder`;
  return new InputError(reason, { file });
}

export function packSections<T extends Sections<T>>(arrays: T): Buffer {
  const sections: Directory["sections"] = {};
  let bytes = 0;
  const parts = Object.entries<SectionArray>(arrays).map(([name, array]) => {
    const type = Object.entries(ARRAY_TYPES).find(([, Type]) => array instanceof Type)?.[0];
    sections[name] = { type: type as keyof typeof ARRAY_TYPES, start: bytes, bytes: array.byteLength };
    bytes += array.byteLength;
    return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  });
  const directory = Buffer.from(JSON.stringify({ bytes, sections } satisfies Directory));
  const preamble = Buffer.alloc(PREAMBLE_BYTES, MAGIC);
  preamble.writeUInt32LE(directory.length, MAGIC.length);
  return Buffer.concat([preamble, directory, ...parts]);
}

/** An open model file. */
export class SectionFile<T extends Sections<T>> {
  private readonly directory: Directory;
  private readonly dataStart: number;
  private readonly loaded = new Map<keyof T, SectionArray>();

  constructor(private readonly source: ModelBytes) {
    const { size } = source;
    const preamble = this.fill(Buffer.alloc(PREAMBLE_BYTES), 0);
    this.dataStart = PREAMBLE_BYTES + preamble.readUInt32LE(MAGIC.length);
    if (preamble.toString("latin1", 0, MAGIC.length) !== MAGIC || this.dataStart > size) throw this.damaged();
    const directory = this.fill(Buffer.alloc(this.dataStart - PREAMBLE_BYTES), PREAMBLE_BYTES);
    try {
      this.directory = JSON.parse(directory.toString()) as Directory;
    } catch {
      throw this.damaged();
    }
    if (size !== this.dataStart + this.directory.bytes) throw this.damaged();
  }

  /** Reads a section on first use, into memory that a worker can share. */
  get<Name extends keyof T & string>(name: Name): T[Name] {
    let array = this.loaded.get(name);
    if (!array) {
      const section = this.directory.sections[name];
      if (!section) throw this.damaged();
      const buffer = new SharedArrayBuffer(section.bytes);
      this.fill(new Uint8Array(buffer), this.dataStart + section.start);
      array = new (ARRAY_TYPES[section.type] as new (buffer: SharedArrayBuffer) => SectionArray)(buffer);
      this.loaded.set(name, array);
    }
    return array as T[Name];
  }

  /** Reads some bytes of a section, and keeps nothing in memory. */
  slice(name: keyof T & string, start: number, end: number): Buffer {
    return this.fill(Buffer.alloc(end - start), this.dataStart + this.directory.sections[name].start + start);
  }

  private fill<Bytes extends Uint8Array>(bytes: Bytes, position: number): Bytes {
    if (this.source.read(bytes, position) < bytes.length) throw this.damaged();
    return bytes;
  }

  private damaged(): InputError {
    return modelFault(this.source.path, "damaged");
  }
}
