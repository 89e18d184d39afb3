// Timed drills, in which slow and failed cases come back sooner.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Progress } from "../format";
import { useAnswer } from "../library";
import { Picture, Steps } from "../parts/cases";
import { Action, Choice } from "../parts/controls";
import { seconds, Timer } from "../parts/timer";
import { Answer, counted } from "../parts/words";
import { valueOf } from "../problem";
import { afterTry, median, nextCase } from "../schedule";
import { change, damage, state } from "../state";
import { store, stored } from "../stored";
import type { Lab } from "../workers/lab";
import { Backup } from "./backup";
import { methodOf, MY_SHEET } from "./method";
import { Picker, useChosen } from "./picker";

type Drill = Extract<Awaited<ReturnType<Lab["drill"]>>, { value: unknown }>["value"];

interface Try {
  drill: Drill;
  time: number;
  isFailed: boolean;
  /** The case's progress and the user's median before it, so that it can be judged again. */
  before: Progress | undefined;
  usual: number | undefined;
}

const FIRST_STEPS = Object.fromEntries(
  [0, 1, 2, 3, 4, 5].map((moves) => [moves, moves === 0 ? "None" : counted(moves, "move")]),
);

export function TrainView(): JSX.Element {
  const [{ train }, pictures, [chosen, unreadable]] = [state.value, useAnswer("pictures", ["all"]), useChosen()];
  const [[last, setLast], [round, setRound]] = [useState<Try>(), useState(0)];
  const wanted = useMemo(
    () => nextCase(chosen, stored.peek().progress, last?.drill.case, Date.now()),
    [chosen.join(), round],
  );
  const asks = wanted !== undefined && damage.value === undefined;
  const answer = useAnswer("drill", asks ? [methodOf(train.case, train.first), wanted, round] : undefined);
  const drill = valueOf(answer);

  const record = (attempt: Try): void => {
    const progress = afterTry(attempt.before, attempt.isFailed ? null : attempt.time, attempt.usual, Date.now());
    store((data) => ({ ...data, progress: { ...data.progress, [attempt.drill.case]: progress } }));
    setLast(attempt);
  };
  const onTime = (time: number): void => {
    if (drill === undefined) return;
    const { progress } = stored.value;
    record({
      drill,
      time,
      isFailed: false,
      before: progress[drill.case],
      usual: median(chosen.map((name) => progress[name])),
    });
    setRound(round + 1);
  };
  return (
    <>
      <section aria-labelledby="drill">
        <h2 id="drill">
          Scramble <span class="hint">(from white on top, green in front)</span>
        </h2>
        <div id="drilled" aria-live="polite">
          {asks || unreadable || pictures === undefined ? (
            <Answer of={unreadable ?? answer}>{({ scramble }) => <p class="line">{scramble}</p>}</Answer>
          ) : (
            <p class="hint">
              {train.case === MY_SHEET ? "Give your sheet in the Algorithms view first." : "Pick some cases below."}
            </p>
          )}
        </div>
        <Timer isOff={drill === undefined} onTime={onTime} />
        <div class="row narrow">
          <Choice
            id="first"
            label="First step before the case"
            value={train.first}
            options={FIRST_STEPS}
            onChoice={(first) => {
              change("train", { first });
            }}
          />
          <Action
            onPress={() => {
              setRound(round + 1);
            }}
            isOff={!asks}
          >
            Skip
          </Action>
        </div>
      </section>
      <section aria-labelledby="last">
        <h2 id="last">Your last try</h2>
        <div id="tried" aria-live="polite">
          {last ? (
            <div class="case">
              <Picture of={valueOf(pictures)?.find((one) => one.case === last.drill.case)} />
              <div>
                <h3>
                  {last.drill.case}: {last.isFailed ? "failed" : `${seconds(last.time)} s`}
                </h3>
                <p class="hint">
                  After <code>{last.drill.scramble}</code>
                </p>
                {last.drill.solution && <Steps of={last.drill.solution} />}
              </div>
            </div>
          ) : (
            <p class="hint">
              After each try you see its case and its algorithm here. Slow and failed cases come back sooner.
            </p>
          )}
        </div>
        {last && (
          <div class="row">
            <Action
              onPress={() => {
                record({ ...last, isFailed: !last.isFailed });
              }}
            >
              {last.isFailed ? "I got it right after all" : "I got it wrong"}
            </Action>
          </div>
        )}
      </section>
      <Picker pictures={valueOf(pictures) ?? []} chosen={chosen} />
      <Backup />
    </>
  );
}
