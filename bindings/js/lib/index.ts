// The package's functions. Each takes the command line's flags as options, and returns its JSON.

import type { Analyzed, CaseAlgs, Checked, CheckedSheet, Judged, Scrambled, Solved } from "./answers.js";
import { bytes, noting, read, refuse, text, type Noted, type Source, type Whole } from "./arguments.js";
import { core, full } from "./modules.js";

export type * from "./answers.js";
export * as numbers from "./numbers.js";

/** One name, several with commas, or an array of them. */
type List = string | readonly string[];
type Rank = "ease" | "htm" | "qtm";

export interface SolveOptions extends Noted {
  /** The cube is 24 stickers, not a scramble. */
  stickers?: boolean;
  metric?: "htm" | "qtm";
  /** `face`, `layer` or `oriented`, perhaps with a colour: `face:white`. */
  goal?: string;
  /** 24 stickers to stop at, with `?` for any colour. */
  pattern?: string;
  /** The turns to use, such as `R,U`. */
  moves?: List;
  /** List the solutions up to so many moves longer than the shortest, from 0 to 4. */
  extra?: number;
  /** Give each move in words, with the cube after it. */
  steps?: boolean;
}

interface MethodOptions extends Noted {
  /** Sets, groups or cases, such as `cll,eg1/sune`. */
  case?: List;
  /** Your own sheet: its text, or the bytes of its file. */
  sheet?: Source;
  /** The moves of the first step. */
  first?: number;
}

export interface ScrambleOptions extends MethodOptions {
  count?: number;
  /** The same seed gives the same scrambles as on the command line. */
  seed?: Whole;
  /** One distance, or the least and the most. */
  distance?: number | readonly [number, number];
}

export interface AnalyzeOptions extends MethodOptions {
  stickers?: boolean;
  /** The colours to start on. */
  bottom?: List;
  top?: number;
  rank?: Rank;
}

export interface AlgsOptions extends Noted {
  top?: number;
  longest?: number;
  moves?: List;
  rank?: Rank;
}

export interface JudgeOptions extends Noted {
  strict?: boolean;
  anyColors?: boolean;
}

/** A shortest solution for a scramble or for stickers. */
export function solve(cube: string, options: SolveOptions = {}): Solved {
  const { stickers, metric, goal, pattern, moves, extra, steps } = read(options, [
    "stickers",
    "metric",
    "goal",
    "pattern",
    "moves",
    "extra",
    "steps",
  ]);
  if (goal !== undefined && pattern !== undefined) refuse("give a goal or a pattern, not both");
  return noting(
    options,
    (notes) =>
      core().solve(
        text(cube, "the cube"),
        !!stickers,
        metric,
        goal,
        pattern,
        moves,
        extra,
        !!steps,
        true,
        notes,
      ) as Solved,
  );
}

function known(options: MethodOptions, cases?: string, first?: string): InstanceType<ReturnType<typeof full>["Known"]> {
  return new (full().Known)(
    cases,
    options.sheet === undefined ? undefined : bytes(options.sheet, "the sheet"),
    false,
    first,
  );
}

/** Fair scrambles, or drills for chosen cases. */
export function scramble(options: ScrambleOptions = {}): Scrambled[] {
  const { count, seed, distance, case: cases, first } = read(options, ["count", "seed", "distance", "case", "first"]);
  const chosen = seed ?? crypto.getRandomValues(new BigUint64Array(1)).join();
  return noting(
    options,
    (notes) => full().scramble(count, chosen, distance?.split(","), known(options, cases, first), notes) as Scrambled[],
  );
}

/** How a speedcuber could solve a cube: first steps, cases and algorithms, the best first. */
export function analyze(cube: string, options: AnalyzeOptions = {}): Analyzed {
  const {
    stickers,
    case: cases,
    first,
    bottom,
    top,
    rank,
  } = read(options, ["stickers", "case", "first", "bottom", "top", "rank"]);
  return noting(
    options,
    (notes) =>
      full().analyze(
        text(cube, "the cube"),
        !!stickers,
        known(options, cases, first),
        bottom,
        top,
        rank,
        notes,
      ) as Analyzed,
  );
}

/** The best algorithms for each of some cases, or for what another algorithm does. */
export function algs(cases: List | { like: string }, options: AlgsOptions = {}): CaseAlgs[] {
  const { top, longest, moves, rank } = read(options, ["top", "longest", "moves", "rank"]);
  const asked = read(typeof cases === "string" || Array.isArray(cases) ? { cases } : cases, ["cases", "like"]);
  const what = text(asked.like ?? asked.cases, "the cases");
  return noting(
    options,
    (notes) => full().algs(what, asked.like !== undefined, top, longest, moves, rank, notes) as CaseAlgs[],
  );
}

/** Which case an algorithm solves, and how it compares. */
export function check(alg: string, options: Noted = {}): Checked {
  read(options, []);
  return noting(options, (notes) => full().check(text(alg, "the algorithm"), notes) as Checked);
}

/** The verdict on each algorithm of a sheet: xlsx, ods, CSV, JSON, Markdown or text. */
export function checkSheet(sheet: Source, options: Noted = {}): CheckedSheet {
  read(options, []);
  return noting(options, (notes) => full().checkSheet(bytes(sheet, "the sheet"), false, notes) as CheckedSheet);
}

/** The right answer to each case of a contest problem's input. */
export function judge(problem: string, input: Source, options: JudgeOptions = {}): Judged[] {
  const { strict, anyColors } = read(options, ["strict", "anyColors"]);
  return noting(
    options,
    (notes) =>
      full().judge(
        text(problem, "the problem"),
        bytes(input, "the input"),
        !!strict,
        !!anyColors,
        false,
        notes,
      ) as Judged[],
  );
}
