// The fields are those of docs/reference.md.

export interface Step {
  move: string;
  words: string;
  /** The cube after the move. */
  stickers: string;
}

export interface Solved {
  solution: string;
  length: number;
  steps: Step[];
  /** For a face or a layer: its colour, and the letter of the face where it ends up. */
  color?: string;
  face?: string;
}

/** A cube, and what was assumed in reading it. */
export interface Read {
  stickers: string;
  notes: string[];
}

export interface Played {
  reachable: boolean;
  moves?: string;
  play?: { erase: string; times: string }[];
  proven?: boolean;
  lower_bound?: string;
  reason?: { kind: string; message: string };
  /** The start, then the board after each of the first runs. */
  boards: string[];
}
