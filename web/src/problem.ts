// The library's errors as plain values, which can cross from a worker.

import type { FewestError } from "fewest";

export type Problem = Pick<FewestError, "kind" | "message" | "hint" | "suspects" | "place">;
export type Outcome<T> = { value: T; notes: string[] } | { problem: Problem };

/** Anything but the library's refusal is thrown on. */
export function attempt<T>(call: (notes: string[]) => T): Outcome<T> {
  const notes: string[] = [];
  try {
    return { value: call(notes), notes };
  } catch (error) {
    if (!(error instanceof Error && "kind" in error)) throw error;
    const { kind, message, hint, suspects, place } = error as FewestError;
    return {
      problem: { kind, message: hint === null ? message : message.slice(0, -hint.length - 2), hint, suspects, place },
    };
  }
}

export function valueOf<T>(outcome: Outcome<T> | undefined): T | undefined {
  return outcome !== undefined && "value" in outcome ? outcome.value : undefined;
}
