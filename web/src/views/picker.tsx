// Choosing cases by their pictures, each with its progress.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Progress } from "../format";
import { useAnswer } from "../library";
import { Picture, SETS } from "../parts/cases";
import { Action, Choice } from "../parts/controls";
import { seconds } from "../parts/timer";
import { counted } from "../parts/words";
import { valueOf, type Problem } from "../problem";
import { median } from "../schedule";
import { change, state } from "../state";
import { stored } from "../stored";
import type { Pictured } from "../workers/lab";
import { MY_SHEET } from "./method";

const within = (name: string, wider: string): boolean => name === wider || name.startsWith(`${wider}/`);

/** The list that was last made here, so that quick taps needn't wait for the library to read it back. */
let picked: [list: string, cases: string[]] = ["", []];

/** The chosen cases, or why their list can't be read. */
export function useChosen(): [string[], { problem: Problem } | undefined] {
  const list = state.value.train.case;
  const read = useAnswer("pictures", list === picked[0] || list === MY_SHEET || list === "" ? undefined : [list]);
  if (list === MY_SHEET) return [[...new Set(stored.value.sheet?.algs.map(([name]) => name))], undefined];
  return [
    list === picked[0] ? picked[1] : (valueOf(read)?.map((one) => one.case) ?? []),
    read && "problem" in read ? read : undefined,
  ];
}

function status(progress: Progress | undefined): string {
  if (progress === undefined) return "new";
  const [usual, failed] = [median([progress]), progress.times.filter((time) => time === null).length];
  const minutes = Math.ceil((progress.due - Date.now()) / 60_000);
  const due =
    minutes <= 0
      ? "due now"
      : `due in ${minutes < 1000 ? `${minutes} min` : counted(Math.round(minutes / 1440), "day")}`;
  return `${usual === undefined ? "" : `${seconds(usual)} s, `}${progress.times.length - failed} of ${progress.times.length} right, ${due}`;
}

export function Picker({ pictures, chosen }: { pictures: Pictured[]; chosen: string[] }): JSX.Element {
  const [asked, setSet] = useState<string>();
  const set = asked ?? chosen[0]?.split("/")[0] ?? "cll";
  const [shown, names] = [pictures.filter((one) => within(one.case, set)), pictures.map((one) => one.case)];
  const choose = (wider: string, isChosen: boolean): void => {
    const cases = new Set(names.filter((name) => (within(name, wider) ? isChosen : chosen.includes(name))));
    // A link stays short if whole sets go by their names.
    const wholeSets = Object.keys(SETS).filter((one) => names.every((name) => !within(name, one) || cases.has(name)));
    picked = [
      [...wholeSets, ...[...cases].filter((name) => !wholeSets.some((one) => within(name, one)))].join(),
      [...cases],
    ];
    setSet(set);
    change("train", { case: picked[0] });
  };
  return (
    <section class="wide" aria-labelledby="picked">
      <h2 id="picked">
        Cases{" "}
        <span class="hint" aria-live="polite">
          ({chosen.length} picked)
        </span>
      </h2>
      <div class="row narrow">
        <Choice id="set" label="Set" value={set} options={SETS} onChoice={setSet} />
        <Action
          onPress={() => {
            choose(set, true);
          }}
          isOff={shown.length === 0}
        >
          All
        </Action>
        <Action
          onPress={() => {
            choose(set, false);
          }}
          isOff={shown.length === 0}
        >
          None
        </Action>
        {stored.value.sheet && (
          <Action
            onPress={() => {
              change("train", { case: MY_SHEET });
            }}
          >
            My sheet's
          </Action>
        )}
      </div>
      <p class="hint">{shown[0]?.bottom}</p>
      <div class="picker">
        {shown.map((one) => (
          <button
            type="button"
            key={one.case}
            aria-pressed={chosen.includes(one.case)}
            onClick={() => {
              choose(one.case, !chosen.includes(one.case));
            }}
          >
            <Picture of={one} />
            <b>{one.case.slice(set.length + 1)}</b>
            <small>{status(stored.value.progress[one.case])}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
