// All that needs the library's large module, which is fetched only when one of its views is opened.

import { expose } from "comlink";
import type { Analyzed, CaseAlgs, Checked, HumanSolution, Judged, Scrambled, Step } from "fewest";
import init, * as library from "fewest/internal/full.js";
import binary from "fewest/internal/full_bg.wasm";

import { attempt, type Outcome } from "../problem";

/** The cases or else all of the user's own, the user's own algorithms, and the first step. */
export type Method = [cases: string | undefined, algs: [string, string][], first?: string];
export type Playable = HumanSolution & { steps: Step[] };

export interface Pictured {
  case: string;
  svg: string;
  bottom: string;
}

export interface SheetReport {
  /** Only the faults. */
  algs: Checked[];
  words: string;
  right: [string, string][];
}

export interface Row extends Partial<Analyzed> {
  row: number;
  text: string;
  time?: number | null;
  luck?: number;
  error?: { message: string };
}

export interface Times {
  solves: number;
  mean: number | null;
}

export interface Practice {
  solves: number;
  by_luck: (Times & { first: number; luck: number })[];
  by_case: (Times & { case: string | null })[];
  slowest: string;
}

export interface Compared {
  verdict: string;
  case?: number;
  input?: string;
  expected?: string;
  output?: string;
}

/** As much of a long answer as the page shows at once. */
const SHOWN = 200;
let ready: Promise<unknown> | undefined;
const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);
let rows: Row[] = [];

function known([cases, algs, first]: Method): library.Known {
  return new library.Known(cases, bytes(algs.map((pair) => pair.join("\t")).join("\n")), true, first);
}

function call<A extends unknown[], T>(
  answer: (notes: string[], ...words: A) => T,
): (...words: A) => Promise<Outcome<T>> {
  return (...words) =>
    (ready ??= init({ module_or_path: binary })).then(() => attempt((notes) => answer(notes, ...words)));
}

const lab = {
  analyze: call((notes, stickers: string, method: Method, bottom: string): Playable[] => {
    const { solutions } = library.analyze(
      stickers,
      true,
      known(method),
      bottom || undefined,
      undefined,
      undefined,
      notes,
    ) as Analyzed;
    return solutions.map((one) => ({ ...one, steps: library.steps(stickers, one.solution) as Step[] }));
  }),
  algs: call(
    (notes, cases: string) => library.algs(cases, false, "3", undefined, undefined, undefined, notes) as CaseAlgs[],
  ),
  pictures: call((_, cases: string) => library.pictures(cases) as Pictured[]),
  nameCases: call((_, cases: string) => library.nameCases(cases)),
  checkSheet: call((notes, sheet: string | Uint8Array): SheetReport => {
    const report = library.checkSheet(typeof sheet === "string" ? bytes(sheet) : sheet, true, notes) as SheetReport;
    return { ...report, algs: report.algs.slice(0, SHOWN) };
  }),
  /** A scramble, with how its case is solved. `round` only makes the question a new one. */
  drill: call((notes, method: Method, wanted: string, round: number) => {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    const drill = library.drill(known(method), wanted, seed) as Scrambled;
    const name = drill.case ?? wanted;
    const { solutions } = library.analyze(
      drill.scramble,
      false,
      known([name, method[1], method[2]]),
      undefined,
      "9",
      undefined,
      notes,
    ) as Analyzed;
    return {
      scramble: drill.scramble,
      case: name,
      round,
      solution: solutions.find((one) => one.algs[0]?.case === name),
    };
  }),
  review: call(
    (notes, file: Uint8Array, method: Method, bottom: string, tell: (done: number, rows: number) => void) => {
      rows = [];
      const row = (fields: Row, text: string, done: number): void => {
        if (rows.push({ ...fields, text }) % 100 === 0) tell(done, rows.length);
      };
      return {
        ...(library.review(file, known(method), bottom || undefined, { row }, notes) as Practice),
        rows: rows.length,
      };
    },
  ),
  /** Of the last review. */
  rows: call((_, from: number, to: number) => rows.slice(from, to)),
  judge: call((notes, problem: string, input: string, output: string) => {
    const cases = library.judge(problem, bytes(input), false, false, true, notes) as (Judged & { words: string })[];
    const compared =
      output.trim() === "" ? undefined : (library.compare(problem, bytes(input), bytes(output)) as Compared);
    const right = cases.map(({ answer }) => `${answer}\n`).join("");
    return {
      right,
      count: cases.length,
      cases: cases.slice(0, SHOWN),
      compared,
      why: cases[(compared?.case ?? 0) - 1]?.words,
    };
  }),
};

export type Lab = typeof lab;
expose(lab);
