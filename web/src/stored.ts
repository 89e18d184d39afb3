// The user's progress and sheet, in the browser's storage. Each change starts from what is stored
// at that moment, so two tabs keep each other's work.

import { signal } from "@preact/signals";

import { merged, NOTHING, parseStored, type Stored } from "./format";

const KEY = "fewest";

export const stored = signal(NOTHING);
/** Why changes are only kept until the tab is closed. `unreadable` is the stored text, if that is why. */
export const trouble = signal<{ why: string; unreadable?: string } | undefined>(undefined);
let hasUnsaved = false;

/** Whether what is stored may be written over. */
function load(): boolean {
  let text: string | null;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    trouble.value = { why: "This browser blocks storage." };
    return false;
  }
  const found = text === null ? NOTHING : parseStored(text);
  if (typeof found === "string") {
    trouble.value = { why: `Your stored data can't be read: ${found}. It is left as it is.`, unreadable: text ?? "" };
    return false;
  }
  stored.value = hasUnsaved ? merged(stored.value, found) : found;
  if (!hasUnsaved) trouble.value = undefined;
  return true;
}

export function store(change: (data: Stored) => Stored): void {
  const mayWrite = load();
  [stored.value, hasUnsaved] = [change(stored.value), true];
  if (!mayWrite) return;
  try {
    localStorage.setItem(KEY, JSON.stringify(stored.value));
    [hasUnsaved, trouble.value] = [false, undefined];
  } catch {
    trouble.value = { why: "This browser's storage is full or blocked." };
  }
}

/** Moves unreadable data to a key of its own, so that storing can start again. */
export function setAside(): void {
  try {
    localStorage.setItem(`${KEY}-unreadable-${Date.now()}`, trouble.value?.unreadable ?? "");
    localStorage.removeItem(KEY);
    store((data) => data);
  } catch {
    trouble.value = { ...trouble.value, why: "There is no room to set the unreadable data aside." };
  }
}

export function watchStorage(): void {
  load();
  addEventListener("storage", load);
}
