// Which case to drill next, by spaced repetition.

import { createEmptyCard, fsrs, Rating, State } from "ts-fsrs";

import type { Progress } from "./format";

const TIMES_KEPT = 12;
/** A try is slow if it takes this much longer than the user's median. */
const SLOW = 1.3;
const STAGES = { learning: State.Learning, review: State.Review, relearning: State.Relearning };

type All = Partial<Record<string, Progress>>;

export function median(progress: (Progress | undefined)[]): number | undefined {
  const times = progress.flatMap((one) => one?.times ?? []).filter((time) => time !== null);
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/** A case's progress after one more try, which took `time` or failed. */
export function afterTry(
  before: Progress | undefined,
  time: number | null,
  usual: number | undefined,
  now: number,
): Progress {
  const known = before && {
    ...before,
    state: STAGES[before.stage],
    learning_steps: before.step,
    reps: before.tries,
    last_review: new Date(Math.min(before.reviewed, now)),
    due: new Date(before.due),
  };
  const rating = time === null ? Rating.Again : time > SLOW * (usual ?? time) ? Rating.Hard : Rating.Good;
  const { card } = fsrs().next({ ...createEmptyCard(now), ...known }, now, rating);
  return {
    due: card.due.getTime(),
    reviewed: now,
    stability: card.stability,
    difficulty: card.difficulty,
    stage: card.state === State.Review ? "review" : card.state === State.Relearning ? "relearning" : "learning",
    step: card.learning_steps,
    tries: card.reps,
    lapses: card.lapses,
    times: [...(before?.times ?? []), time].slice(-TIMES_KEPT),
  };
}

/** One that is due, or else a new one, or else one of those that are due next. Never the last one again. */
export function nextCase(cases: string[], progress: All, last: string | undefined, now: number): string | undefined {
  const wait = (name: string): number => (progress[name]?.due ?? now) - now;
  // A little chance keeps the order from becoming one more thing to learn.
  const keyed = cases
    .filter((name) => name !== last)
    .map((name) => ({ name, key: wait(name) * (1 + Math.random()) + Math.random() }));
  return keyed.sort((a, b) => a.key - b.key)[0]?.name ?? cases[0];
}
