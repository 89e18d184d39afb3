// The number game runs here, so that a long search leaves the page alive and can be ended.

import init, { reachNumber, solveBoard, type Played } from "../generated/fewest.js";
import { problemOf, type Problem } from "./problem";

export interface Question {
  from: string;
  aim: "to" | "reach";
  target: string;
}

export type Answer = Pick<Played, "reason" | "moves" | "lowerBound" | "erased" | "times" | "boards">;

/** An answer with a lower bound is unproven, and more replies follow it. */
export type Reply = { answer: Answer } | { problem: Problem } | { best: string; lowerBound: string };

/** A busy worker can't be asked for its best play, so a short search first finds one to show. */
const FIRST_SEARCH_MS = 300;
const ready = init();

function reply(message: Reply): void {
  postMessage(message);
}

function send({ reason, moves, lowerBound, erased, times, boards }: Played): boolean {
  reply({ answer: { reason, moves, lowerBound, erased, times, boards } });
  return lowerBound === undefined;
}

function answer({ from, aim, target }: Question): void {
  const started = performance.now();
  const briefly = { goesOn: () => performance.now() - started < FIRST_SEARCH_MS };
  if (send(aim === "to" ? solveBoard(from, target) : reachNumber(from, target, briefly))) return;
  let told = "";
  const goesOn = (best: bigint, lowerBound: bigint): boolean => {
    const progress = { best: String(best), lowerBound: String(lowerBound) };
    if (told !== JSON.stringify(progress)) reply(progress);
    told = JSON.stringify(progress);
    return true;
  };
  send(reachNumber(from, target, { goesOn }));
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  ready
    .then(() => {
      answer(data);
    })
    .catch((error: unknown) => {
      reply({ problem: problemOf(error) });
    })
    .catch(reportError);
});
