// The user's own sheet: its faults, and keeping its algorithms.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { attempts, fail, lab, useAnswer } from "../library";
import { Action, Drop, VERBATIM } from "../parts/controls";
import { Answer, counted, Sentence } from "../parts/words";
import type { Outcome } from "../problem";
import { change, state } from "../state";
import { store, stored } from "../stored";
import type { SheetReport } from "../workers/lab";

const file = signal<{ name: string; bytes: Uint8Array } | undefined>(undefined);

function Report({ name, report: { words, algs, right } }: { name: string; report: SheetReport }): JSX.Element {
  const kept = stored.value.sheet;
  const isKept = JSON.stringify(kept?.algs) === JSON.stringify(right);
  const keep = (): void => {
    if (kept === null || confirm(`Use this in place of ${kept.name}?`))
      store((data) => ({ ...data, sheet: { name, saved: Date.now(), algs: right } }));
  };
  return (
    <>
      <p>
        <b>{name}:</b> {words}
      </p>
      <div class="row narrow">
        <Action isPrimary onPress={keep} isOff={isKept || right.length === 0}>
          {isKept ? "In use" : `Use its ${counted(right.length, "right algorithm")}`}
        </Action>
      </div>
      {algs.map(({ place, text, message = "", repair }) => (
        <div class="problem">
          <p>
            <b>{place.slice(0, 100)}:</b> <code>{text.slice(0, 200)}</code>
          </p>
          <p>
            <Sentence text={message} />
            {repair && (
              <>
                {" "}
                Repair: <code class="strong">{repair}</code>
              </>
            )}
          </p>
        </div>
      ))}
    </>
  );
}

export function Sheet(): JSX.Element {
  const [{ pasted }, given, kept] = [state.value.algs, file.value, stored.value.sheet];
  const ofText = useAnswer("checkSheet", pasted.trim() === "" ? undefined : [pasted]);
  const [ofFile, setOfFile] = useState<[typeof given, Outcome<SheetReport>]>();
  useEffect(() => {
    if (given)
      lab()
        .checkSheet(given.bytes)
        .then((outcome) => {
          setOfFile([given, outcome]);
        }, fail);
  }, [given, attempts.value]);
  const forget = (): void => {
    if (confirm(`Forget ${kept?.name ?? ""}?`)) store((data) => ({ ...data, sheet: null }));
  };
  return (
    <section class="wide" aria-labelledby="your-sheet">
      <h2 id="your-sheet">Your sheet</h2>
      <p id="kept" aria-live="polite">
        {kept ? (
          <>
            Every view uses the {counted(kept.algs.length, "algorithm")} of <b>{kept.name}</b>.{" "}
            <Action onPress={forget}>Forget it</Action>
          </>
        ) : (
          "See your own sheet's faults, and then analyse and train with its algorithms."
        )}
      </p>
      <div class="columns">
        <div>
          <Drop id="sheet" mostMiB={64} onFile={(name, bytes) => (file.value = { name, bytes })}>
            Drop it here, or <u>choose a file</u>
            <small>xlsx, ods, CSV, JSON, Markdown or text, as it is</small>
          </Drop>
        </div>
        <textarea
          id="pasted"
          rows={3}
          aria-label="Or paste it"
          placeholder="Or paste it here"
          {...VERBATIM}
          value={pasted}
          onInput={(event) => {
            file.value = undefined;
            change("algs", { pasted: event.currentTarget.value });
          }}
        />
      </div>
      <div id="report" aria-live="polite">
        {(given ?? pasted.trim()) && (
          <Answer of={given ? (ofFile?.[0] === given ? ofFile[1] : undefined) : ofText}>
            {(report) => <Report name={given?.name ?? "Your pasted sheet"} report={report} />}
          </Answer>
        )}
      </div>
    </section>
  );
}
