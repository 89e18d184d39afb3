// The fields of the command line's JSON. The number game's values are decimal strings.

/** What every function throws for input that it refuses. */
export interface FewestError extends Error {
  /** The cause, such as `bad-token` or `twisted-corner`. */
  kind: string;
  /** What to try. The message ends with it. */
  hint: string | null;
  /** For an impossible cube, the stickers to check, counted from 0. */
  suspects: number[];
  /** Of a judge's input or a file, from 1. */
  line: number | null;
  case: number | null;
  /** The text before the fault, the fault, and the text after it. */
  place: [string, string, string] | null;
}

export interface Step {
  move: string;
  words: string;
  /** The cube after the move. */
  stickers: string;
}

export interface Solved {
  solution: string;
  length: number;
  metric: string;
  /** For a partial goal: its colour, and the letter of the face where it ends up. */
  color?: string;
  face?: string;
  /** For a partial goal on any colour: the best for each, shortest first. */
  by_color?: { solution: string | null; length?: number; color: string; face?: string }[];
  solutions?: string[];
  steps?: Step[];
}

export interface Scrambled {
  scramble: string;
  distance: number;
  case?: string | null;
}

export interface Alg {
  before: string;
  moves: string;
  after: string;
  length: number;
  /** Lower is easier. */
  effort: number;
}

export interface CaseAlgs {
  case: string | null;
  stickers: string;
  algs: Alg[];
}

export interface Checked {
  place: string;
  text: string;
  verdict: "ok" | "wrong-case" | "no-case" | "unreadable";
  case: string | null;
  length: number | null;
  shortest: number | null;
  message?: string;
  repair?: string;
  alg?: Alg;
  easiest?: Alg;
}

export interface CheckedSheet {
  algs: Checked[];
  summary: { algorithms: number; faults: number; missing: string[] };
}

export interface HumanSolution {
  bottom: string;
  hold: string;
  first: string;
  algs: (Alg & { case: string })[];
  solution: string;
  length: number;
  effort: number;
}

export interface Analyzed {
  solutions: HumanSolution[];
}

export interface Reason {
  kind: string;
  message: string;
}

export interface Run {
  erase: "smallest" | "middle" | "largest";
  times: string;
}

export interface Played {
  reachable: boolean;
  moves?: string;
  play?: Run[];
  reason?: Reason;
  board?: [string, string, string];
  proven?: boolean;
  lower_bound?: string;
}

export interface History {
  earliest: [string, string, string];
  moves: string;
  play: Run[];
}

export interface Judged {
  case: number;
  answer: string;
  turn?: string;
  moves?: string;
  reason?: Reason;
}
