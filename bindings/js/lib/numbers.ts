// The number game: erase one of three numbers, and write the sum of the other two minus 1.

import type { History, Played } from "./answers.js";
import { digits, read, refuse, text, type Whole } from "./arguments.js";
import { game } from "./modules.js";

/** Three numbers, or their text. */
export type Board = readonly (Whole | string)[] | string;

function board(value: Board, name: string): string {
  return Array.isArray(value) ? value.map((number) => digits(number, name)).join(" ") : text(value, name);
}

/** The fewest moves from one board to another, or the reason why there are none. */
export function solve(from: Board, to: Board): Played {
  return game().solveBoard(board(from, "from"), board(to, "to"), 0) as Played;
}

/** The fewest moves that write a number. After `timeLimit` seconds (10), the answer has `proven: false`. */
export function reach(from: Board, number: Whole | string, options: { timeLimit?: number } = {}): Played {
  const { timeLimit = 10, ...others } = options;
  read(others, ["timeLimit"]);
  if (!(timeLimit >= 0)) refuse("timeLimit must be a number of seconds");
  const end = Date.now() + 1000 * timeLimit;
  return game().reachNumber(
    board(from, "from"),
    digits(number, "the number"),
    { goesOn: () => Date.now() < end },
    0,
  ) as Played;
}

/** A board's one history, from its earliest board. */
export function history(of: Board): History {
  return game().history(board(of, "the board")) as History;
}
