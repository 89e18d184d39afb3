// Controls that several views have.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** For the text of moves and numbers, which a browser shouldn't try to improve. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

interface ChoiceProps {
  id: string;
  label: string;
  value: string;
  /** What to call each value. One that came in a link is added as it is. */
  options: Record<string, string>;
  onChoice: (value: string) => void;
}

export function Choice({ id, label, value, options, onChoice }: ChoiceProps): JSX.Element {
  const all = Object.entries(Object.hasOwn(options, value) ? options : { ...options, [value]: value });
  return (
    <label>
      {label}
      <select
        id={id}
        value={value}
        onChange={(event) => {
          onChoice(event.currentTarget.value);
        }}
      >
        {all.map(([key, name]) => (
          <option value={key}>{name}</option>
        ))}
      </select>
    </label>
  );
}

interface ActionProps {
  onPress: () => void;
  isOff?: boolean;
  isPrimary?: boolean;
  children: ComponentChildren;
}

/** It is never `disabled`, which would drop the keyboard's focus. */
export function Action({ onPress, isOff = false, isPrimary = false, children }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? "primary" : undefined}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onPress}
    >
      {children}
    </button>
  );
}

interface DropProps {
  id: string;
  mostMiB: number;
  onFile: (name: string, bytes: Uint8Array) => void;
  children: ComponentChildren;
}

/** A place to drop a file, which also opens the browser's chooser. */
export function Drop({ id, mostMiB, onFile, children }: DropProps): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const take = (files: FileList | null | undefined): void => {
    const file = files?.[0];
    if (file === undefined) return;
    const why =
      files?.length !== 1
        ? "Give one file at a time."
        : file.size > mostMiB * 2 ** 20
          ? `${file.name} is past the limit of ${mostMiB} MiB.`
          : "";
    setRefusal(why);
    if (why !== "") return;
    file.arrayBuffer().then(
      (buffer) => {
        onFile(file.name, new Uint8Array(buffer));
      },
      () => {
        setRefusal(`${file.name} can't be read.`);
      },
    );
  };
  return (
    <>
      <label
        class="drop"
        onDrop={(event) => {
          event.preventDefault();
          take(event.dataTransfer?.files);
        }}
      >
        <input
          id={id}
          type="file"
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            currentTarget.value = "";
          }}
        />
        {children}
      </label>
      <div role="alert">{refusal && <p class="problem">{refusal}</p>}</div>
    </>
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
