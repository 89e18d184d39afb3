// The number game runs here, so that a long search leaves the page alive and can be ended.

import init, { reachNumber, solveBoard, type Played } from "../generated/fewest.js";
import { problemOf, type Problem } from "./problem";

export interface Question {
  from: string;
  aim: "to" | "reach";
  target: string;
}

/** More replies follow an answer that is unproven. */
export type Reply = { answer: Played } | { problem: Problem } | { lowerBound: string };

/** How long a search runs before an unproven play is worth showing. */
const PATIENCE_MS = 300;
const ready = init();

function reply(message: Reply): void {
  postMessage(message);
}

/** A running search can't hand over its play, so it is stopped to show a better one, and begun again. */
function reach(from: string, number: string): void {
  const started = performance.now();
  let [shown, bound] = [Infinity, 0n];
  const goesOn = (best: bigint, lowerBound: bigint): boolean => {
    if (lowerBound > bound) {
      bound = lowerBound;
      reply({ lowerBound: String(bound) });
    }
    return best >= shown || performance.now() - started < PATIENCE_MS;
  };
  for (;;) {
    const played = reachNumber(from, number, { goesOn });
    reply({ answer: played });
    if (played.proven === true) return;
    shown = Number(played.moves);
  }
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  ready
    .then(() => {
      if (data.aim === "to") reply({ answer: solveBoard(data.from, data.target) });
      else reach(data.from, data.target);
    })
    .catch((error: unknown) => {
      reply({ problem: problemOf(error) });
    })
    .catch(reportError);
});
