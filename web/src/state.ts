// All that was entered, in one value. The address and the screen are derived from it.

import { batch, signal } from "@preact/signals";

export const VIEWS = {
  cube: "Pocket cube",
  analyse: "Analyse",
  algs: "Algorithms",
  train: "Train",
  game: "Number game",
  contest: "Contest",
};
export type View = keyof typeof VIEWS;

/** A cube is typed or painted, so one of the two is empty. */
export interface Cube {
  scramble: string;
  stickers: string;
  /** How many moves of its solution have been made. */
  step: string;
}

/** The fields of a part that has a view are strings, as in the address. */
export const START = {
  view: "cube" as View,
  cube: { scramble: "", stickers: "", step: "0" },
  solving: { metric: "htm", goal: "solved" },
  analyse: { case: "cll,eg1,leg1,eg2", bottom: "" },
  algs: { case: "cll", pasted: "" },
  train: { case: "cll/sune", first: "0" },
  game: { from: "3 3 3", aim: "to", to: "17 1967 1983", reach: "1983" },
  contest: { problem: "pocket-cube", input: "", output: "" },
  /** The cubes that were replaced, the latest last, and those that were undone. */
  undo: { past: [] as Cube[], future: [] as Cube[] },
};
export type State = typeof START;
export type Part = Exclude<keyof State, "view">;

const MOST_UNDOS = 200;

export const state = signal(START);
/** What is wrong with the link that was opened. Nothing is answered until the user has seen to it. */
export const damage = signal<string | undefined>(undefined);
/** Goes up when the address that is being left deserves a place in the browser's history. */
export const visits = signal(0);

export function enter(next: State, damaged?: string): void {
  batch(() => {
    [state.value, damage.value] = [next, damaged];
  });
}

export function change<P extends Part>(part: P, fields: Partial<State[P]>): void {
  enter({ ...state.value, [part]: { ...state.value[part], ...fields } });
}

export function show(view: View): void {
  if (view === state.value.view && damage.value === undefined) return;
  visits.value++;
  enter({ ...state.value, view });
}

/** The state with another cube, which can be undone. */
export function withCube(before: State, cube: Cube): State {
  const { scramble, stickers } = before.cube;
  if (scramble === cube.scramble && stickers === cube.stickers) return { ...before, cube };
  return { ...before, cube, undo: { past: [...before.undo.past, before.cube].slice(-MOST_UNDOS), future: [] } };
}

export function replaceCube(fields: Partial<Cube>): void {
  const [old, cube] = [state.value.cube, { ...START.cube, ...fields }];
  // Painting takes a while, so the browser's Back button brings a painted cube back too.
  if (old.stickers !== "" && cube.stickers === "") visits.value++;
  // Typing on at the end loses nothing, so it needs no step of its own.
  const typesOn = old.scramble !== "" && cube.scramble.startsWith(old.scramble);
  enter(typesOn ? { ...state.value, cube } : withCube(state.value, cube));
}

export function undo(from: "past" | "future"): void {
  const { cube, undo: stacks } = state.value;
  const [restored, to] = [stacks[from].at(-1), from === "past" ? ("future" as const) : ("past" as const)];
  if (restored === undefined) return;
  change("undo", { [from]: stacks[from].slice(0, -1), [to]: [...stacks[to], cube] });
  change("cube", restored);
}
