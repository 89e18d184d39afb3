// Callers without types can pass anything, and WebAssembly would take it without a word.

export type Whole = number | bigint;
/** Text, or the bytes of a file. */
export type Source = string | Uint8Array | ArrayBuffer;

export interface Noted {
  /** It is told what was assumed or left out. */
  onNote?: (note: string) => void;
}

export function refuse(message: string): never {
  const fields = { kind: "usage", hint: null, suspects: [], line: null, case: null, place: null };
  throw Object.assign(new Error(message), fields);
}

export function text(value: unknown, name: string): string {
  return typeof value === "string" ? value : refuse(`${name} must be a string`);
}

export function bytes(value: unknown, name: string): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : refuse(`${name} must be a string or bytes`);
}

/** A double past 2^53 has lost digits already. */
export function digits(value: unknown, name: string): string {
  const isExact = typeof value === "string" || typeof value === "bigint" || Number.isSafeInteger(value);
  return isExact ? String(value) : refuse(`${name} must be a whole number, and a bigint or a string past 2^53`);
}

/** The options as the library reads them. A list has commas. */
export function read<K extends string>(options: unknown, names: K[]): Record<K, string | undefined> {
  if (typeof options !== "object" || options === null) refuse("the options must be an object");
  const given = new Map<string, unknown>(Object.entries(options));
  const known = [...names, ...((names as string[]).includes("case") ? ["sheet"] : []), "onNote"];
  const stray = [...given.keys()].find((name) => !known.includes(name));
  if (stray !== undefined) refuse(`\`${stray}\` is not an option here; there are ${known.join(", ")}`);
  const spelt = (value: unknown, name: string): string | undefined => {
    if (value === undefined || value === null || value === false) return undefined;
    if (Array.isArray(value)) return value.map((item) => spelt(item, name)).join(",");
    return value === true ? "yes" : digits(value, name);
  };
  return Object.fromEntries(names.map((name) => [name, spelt(given.get(name), name)])) as Record<K, string | undefined>;
}

/** The notes are passed on after the call, so that a listener may call again. */
export function noting<T>({ onNote }: Noted, call: (notes: string[]) => T): T {
  const notes: string[] = [];
  const answer = call(notes);
  for (const note of notes) onNote?.(note);
  return answer;
}
