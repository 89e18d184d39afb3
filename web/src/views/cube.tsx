// A cube to paint or paste, and its shortest solution.

import { computed } from "@preact/signals";
import type { Solved } from "fewest";
import { repaired, solve } from "fewest/internal/core.js";
import type { JSX } from "preact";

import { Action, Choice } from "../parts/controls";
import { Entry } from "../parts/entry";
import { Net } from "../parts/net";
import { Moves, Player } from "../parts/player";
import { Answer, counted, ProblemBox } from "../parts/words";
import { attempt, valueOf, type Outcome } from "../problem";
import { FACE_LETTERS, FACES, reading, symbols, UNPAINTED } from "../reading";
import { change, damage, replaceCube, state } from "../state";

const solving = computed(() => state.value.solving);

/** Null while stickers are left to paint. */
const answer = computed((): Outcome<Solved | null> | undefined => {
  const [read, { metric, goal }] = [reading.value, solving.value];
  if (read === undefined || "problem" in read) return read;
  if (read.value.includes(UNPAINTED)) return { value: null, notes: [] };
  return attempt((notes) => {
    notes.push(...read.notes);
    return solve(read.value, true, metric, goal, undefined, undefined, undefined, true, false, notes) as Solved;
  });
});

function summary(solved: Solved | null): string {
  const unpainted = symbols.value.filter((symbol) => symbol === UNPAINTED).length;
  if (solved === null)
    return unpainted === 24
      ? "Paint your cube or paste a scramble."
      : `${counted(unpainted, "sticker")} left to paint.`;
  const [face, part] = [
    solved.face && FACES[FACE_LETTERS.indexOf(solved.face)],
    `${solved.color ?? ""} ${solving.value.goal}`,
  ];
  if (solved.length === 0) return face ? `The ${part} is made already, at the ${face}.` : "It is solved already.";
  return `${counted(solved.length, "move")}, the fewest possible.${face ? ` The ${part} ends up at the ${face}.` : ""}`;
}

export function CubeView(): JSX.Element {
  const outcome = damage.value === undefined ? answer.value : undefined;
  const [solved, stickers] = [valueOf(outcome), symbols.value.join("")];
  const problem = outcome !== undefined && "problem" in outcome ? outcome.problem : undefined;
  const repair = problem && !stickers.includes(UNPAINTED) ? repaired(stickers) : undefined;
  const steps = solved?.steps ?? [];
  const made = Math.min(Number(state.value.cube.step), steps.length);
  const choose = (name: string) => (value: string) => {
    change("cube", { step: "0" });
    change("solving", { [name]: value });
  };
  return (
    <>
      <section aria-labelledby="your-cube">
        <h2 id="your-cube">Your cube</h2>
        <p class="hint">
          Pick a colour and paint what you see. Hold the cube any way, and go back to that grip after each look: tip it
          to see the top and bottom, and spin it to see the sides and back.
        </p>
        <Net suspects={problem?.suspects ?? []} />
        {(problem ?? solved) && (
          <button
            type="button"
            id="jump"
            class="primary"
            onClick={() => document.getElementById("shortest")?.scrollIntoView()}
          >
            {problem ? "Something is wrong: see why ↓" : "See the solution ↓"}
          </button>
        )}
        <p id="keys" class="hint">
          Or Tab to the net and type the colours' letters. Arrow keys move.
        </p>
        <Entry label="Or paste a scramble" />
      </section>
      <section aria-labelledby="shortest">
        <h2 id="shortest">Shortest solution</h2>
        <div class="row">
          <Choice
            id="goal"
            label="Goal"
            value={solving.value.goal}
            onChoice={choose("goal")}
            options={{ solved: "Whole cube", face: "One face", layer: "One layer" }}
          />
          <Choice
            id="metric"
            label="A half turn is"
            value={solving.value.metric}
            onChoice={choose("metric")}
            options={{ htm: "1 move (htm)", qtm: "2 moves (qtm)" }}
          />
        </div>
        <p id="solution" class="line">
          <Moves steps={steps} made={made} />
        </p>
        <div id="verdict" aria-live="polite">
          {problem ? (
            <ProblemBox problem={problem}>
              {repair !== undefined && (
                <div class="row">
                  <Action
                    isPrimary
                    onPress={() => {
                      replaceCube({ stickers: repair });
                    }}
                  >
                    Apply this repair and solve
                  </Action>
                </div>
              )}
            </ProblemBox>
          ) : (
            damage.value === undefined && (
              <Answer of={outcome}>
                {(value) => (
                  <p>
                    {summary(value)}
                    <span class="unseen"> {value?.solution}</span>
                  </p>
                )}
              </Answer>
            )
          )}
        </div>
        <Player
          start={stickers}
          steps={steps}
          made={made}
          isQtm={solving.value.metric === "qtm"}
          facing={solved?.face}
          onStep={(step) => {
            change("cube", { step: String(step) });
          }}
        />
      </section>
    </>
  );
}
