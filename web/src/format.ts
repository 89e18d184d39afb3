// What the page stores, and exports as a file. `docs/web.md` describes it, and later versions must read it.

import * as v from "valibot";

const count = v.pipe(v.number(), v.finite(), v.minValue(0));
/** In milliseconds since 1970. */
const moment = v.pipe(count, v.maxValue(8e15));
const caseName = v.pipe(v.string(), v.regex(/^[a-z0-9+-]+\/[a-z0-9/-]+$/));

const Progress = v.strictObject({
  due: moment,
  reviewed: moment,
  stability: v.pipe(count, v.minValue(0.001)),
  difficulty: v.pipe(count, v.minValue(1), v.maxValue(10)),
  stage: v.picklist(["learning", "review", "relearning"]),
  step: count,
  tries: count,
  lapses: count,
  /** The latest tries in milliseconds, oldest first, with null for a failure. */
  times: v.array(v.nullable(count)),
});

const Stored = v.strictObject({
  format: v.literal("fewest"),
  version: v.literal(1),
  sheet: v.nullable(
    v.strictObject({ name: v.string(), saved: moment, algs: v.array(v.strictTuple([caseName, v.string()])) }),
  ),
  progress: v.record(caseName, Progress),
});

export type Progress = v.InferOutput<typeof Progress>;
export type Stored = v.InferOutput<typeof Stored>;

export const NOTHING: Stored = { format: "fewest", version: 1, sheet: null, progress: {} };

/** The data, or why it can't be read. */
export function parseStored(text: string): Stored | string {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Stored), text);
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  if (path === "version") return "it was written by a newer version of this page";
  return path === null || path === "format"
    ? "it isn't this page's data, or is cut short"
    : `it is damaged at “${path.slice(0, 60)}”`;
}

/** The later sheet, and the later progress of each case. */
export function merged(ours: Stored, theirs: Stored): Stored {
  const isLater = ([name, { reviewed }]: [string, Progress]): boolean =>
    reviewed > (ours.progress[name]?.reviewed ?? -1);
  return {
    ...ours,
    sheet: (theirs.sheet?.saved ?? -1) > (ours.sheet?.saved ?? -1) ? theirs.sheet : ours.sheet,
    progress: { ...ours.progress, ...Object.fromEntries(Object.entries(theirs.progress).filter(isLater)) },
  };
}
