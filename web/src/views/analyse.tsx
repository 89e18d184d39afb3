// How a speedcuber could solve the cube.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useAnswer } from "../library";
import { Steps, titleOf } from "../parts/cases";
import { Choice } from "../parts/controls";
import { Entry } from "../parts/entry";
import { Moves, Player } from "../parts/player";
import { Answer, counted, Notes, ProblemBox } from "../parts/words";
import { valueOf } from "../problem";
import { reading, UNPAINTED } from "../reading";
import { change, damage, state } from "../state";
import { stored } from "../stored";
import type { Playable } from "../workers/lab";
import { methodOf, MY_SHEET } from "./method";
import { Review } from "./review";

const METHODS = {
  "oll,pbl": "Ortega",
  cll: "CLL",
  "cll,eg1,leg1": "CLL and EG-1",
  "cll,eg1,leg1,eg2": "Full EG",
  "cll,eg1,leg1,eg2,tcll+,tcll-": "EG and TCLL",
  all: "Every set",
};
const COLORS = { W: "white", Y: "yellow", G: "green", B: "blue", R: "red", O: "orange" };

function Solutions({ start, solutions }: { start: string; solutions: Playable[] }): JSX.Element {
  const [[chosen, made], setPlace] = useState([0, 0]);
  const steps = solutions[chosen]?.steps ?? [];
  return (
    <div class="columns">
      <ol id="solutions" class="choices">
        {solutions.map((solution, index) => (
          <li>
            <button
              type="button"
              aria-pressed={index === chosen}
              onClick={() => {
                setPlace([index, 0]);
              }}
            >
              <span class="title">
                <b>{titleOf(solution)}</b>{" "}
                <span class="hint">
                  {counted(solution.length, "move")}, effort {solution.effort.toFixed(1)}
                </span>
              </span>
              <Steps of={solution} />
            </button>
          </li>
        ))}
      </ol>
      <div>
        <p class="hint">Number {chosen + 1}, with cancelling moves merged:</p>
        <p id="solution" class="line">
          <Moves steps={steps} made={made} />
        </p>
        <Player
          key={chosen}
          start={start}
          steps={steps}
          made={made}
          onStep={(step) => {
            setPlace([chosen, step]);
          }}
        />
      </div>
    </div>
  );
}

export function AnalyseView(): JSX.Element {
  const [{ analyse, cube }, read] = [state.value, reading.value];
  const stickers = valueOf(read);
  const isWhole = stickers !== undefined && !stickers.includes(UNPAINTED) && damage.value === undefined;
  const answer = useAnswer("analyze", isWhole ? [stickers, methodOf(analyse.case), analyse.bottom] : undefined);
  const toggle = (symbol: string): void => {
    const bottom = Object.keys(COLORS).filter((other) => analyse.bottom.includes(other) !== (other === symbol));
    change("analyse", { bottom: bottom.join("") });
  };
  const best = valueOf(answer)?.[0];
  return (
    <>
      <section aria-labelledby="scrambled">
        <h2 id="scrambled">How could I have solved it?</h2>
        <Entry label="Scramble" />
        {cube.stickers !== "" && <p class="hint">This is the cube that you painted.</p>}
      </section>
      <section aria-labelledby="your-method">
        <h2 id="your-method">Your method</h2>
        <Choice
          id="method"
          label="Cases that you know"
          value={analyse.case}
          onChoice={(value) => {
            change("analyse", { case: value });
          }}
          options={{
            ...METHODS,
            ...((stored.value.sheet ?? analyse.case === MY_SHEET) && { [MY_SHEET]: "Those of my sheet" }),
          }}
        />
        <fieldset class="chips">
          <legend>
            Colours that you start on <span class="hint">(none means any)</span>
          </legend>
          {Object.entries(COLORS).map(([symbol, name]) => (
            <label>
              <input
                type="checkbox"
                checked={analyse.bottom.includes(symbol)}
                onChange={() => {
                  toggle(symbol);
                }}
              />
              {name}
            </label>
          ))}
        </fieldset>
      </section>
      <section class="wide" aria-labelledby="easiest">
        <h2 id="easiest">
          Easiest solutions
          {cube.scramble.trim() !== "" && (
            <>
              {" "}
              for <code>{cube.scramble.slice(0, 60)}</code>
            </>
          )}
        </h2>
        <div id="verdict" aria-live="polite">
          {read !== undefined && "problem" in read ? (
            <ProblemBox problem={read.problem} />
          ) : read !== undefined && !isWhole ? (
            <p class="hint">Paste a scramble, or paint a whole cube in the first view.</p>
          ) : (
            <Answer of={answer}>
              {() =>
                best ? (
                  <p class="unseen">
                    The easiest is {titleOf(best)}: {best.solution}
                  </p>
                ) : (
                  <p>No first step leads to these cases.</p>
                )
              }
            </Answer>
          )}
          {read !== undefined && "notes" in read && <Notes notes={read.notes} />}
        </div>
        {best && stickers && (
          <Solutions key={JSON.stringify([stickers, analyse])} start={stickers} solutions={valueOf(answer) ?? []} />
        )}
      </section>
      <Review />
    </>
  );
}
