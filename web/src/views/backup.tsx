// Taking the stored data out of this browser, and bringing it in.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { merged, parseStored } from "../format";
import { Action, download, Drop } from "../parts/controls";
import { counted } from "../parts/words";
import { store, stored } from "../stored";

export function exportData(): void {
  download("fewest.json", `${JSON.stringify(stored.value)}\n`);
}

export function Backup(): JSX.Element {
  const [said, say] = useState("");
  const onFile = (name: string, bytes: Uint8Array): void => {
    const found = parseStored(new TextDecoder().decode(bytes));
    if (typeof found === "string") {
      say(`${name} was not imported: ${found}.`);
      return;
    }
    const [ours, theirs] = [stored.value.sheet, found.sheet];
    const asks = ours !== null && theirs !== null && JSON.stringify(ours.algs) !== JSON.stringify(theirs.algs);
    const sheet =
      asks && confirm(`Use the file's sheet, ${theirs.name}, in place of ${ours.name}?`) ? theirs : (ours ?? theirs);
    store((data) => ({ ...merged(data, found), sheet }));
    say(
      `${name} was imported: ${counted(Object.keys(found.progress).length, "case")}${sheet && sheet === theirs ? " and a sheet" : ""}. Where you had a case too, the later progress counts.`,
    );
  };
  return (
    <section class="wide" aria-labelledby="your-data">
      <h2 id="your-data">Your data</h2>
      <p class="hint">
        Your progress and your sheet are kept in this browser only. Export them to keep a copy, or to move them.
      </p>
      <div class="columns">
        <div>
          <Drop id="import" mostMiB={64} onFile={onFile}>
            Drop an exported file here, or <u>import one</u>
          </Drop>
        </div>
        <Action onPress={exportData}>Export</Action>
      </div>
      <p id="imported" aria-live="polite">
        {said}
      </p>
    </section>
  );
}
