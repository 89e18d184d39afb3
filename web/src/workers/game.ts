// The number game runs here, so that a long search can be ended.

import { expose } from "comlink";
import type { Played } from "fewest";
import init, { reachNumber, solveBoard } from "fewest/internal/game.js";
import binary from "fewest/internal/game_bg.wasm";

import { attempt, valueOf, type Outcome } from "../problem";

/** With the start, and the board after each of the first runs. */
export type Shown = Played & { boards?: string[] };

const BOARDS = 200;
/** How long a search runs before an unproven play is worth showing. */
const PATIENCE_MS = 300;

/** `tell` hears again after an answer that is unproven. */
async function play(from: string, aim: string, target: string, tell: (outcome: Outcome<Shown>) => void): Promise<void> {
  await init({ module_or_path: binary });
  const started = performance.now();
  let [shown, bound]: [Shown | undefined, bigint] = [undefined, 0n];
  // A running search can't hand over its play, so it is stopped to show a better one, and begun again.
  const goesOn = (best: bigint, lowerBound: bigint): boolean => {
    if (lowerBound > bound && shown !== undefined)
      tell({ value: { ...shown, lower_bound: String(lowerBound) }, notes: [] });
    if (lowerBound > bound) bound = lowerBound;
    return best >= Number(shown?.moves ?? Infinity) || performance.now() - started < PATIENCE_MS;
  };
  do {
    const outcome = attempt(
      () => (aim === "to" ? solveBoard(from, target, BOARDS) : reachNumber(from, target, { goesOn }, BOARDS)) as Shown,
    );
    shown = valueOf(outcome);
    if (shown?.proven === false && BigInt(shown.lower_bound ?? 0) < bound) shown.lower_bound = String(bound);
    tell(outcome);
  } while (shown?.proven === false);
}

export type Game = typeof play;
expose(play);
