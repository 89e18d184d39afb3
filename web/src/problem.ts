// The library's errors: caught as plain values, and shown.

import { Refusal } from "../generated/fewest.js";
import { make } from "./dom";

export interface Problem {
  kind: string;
  message: string;
  hint: string | undefined;
  suspects: number[];
  place: string[];
}

/** The copy can cross from a worker. Anything but the library's refusal is thrown on. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof Refusal)) throw error;
  const { kind, message, hint, suspects, place } = error;
  return { kind, message, hint, suspects: [...suspects], place };
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

export function showProblem(problem: Problem): HTMLElement {
  const withCode = (text: string): (Node | string)[] =>
    sentence(text)
      .split(/`(.+?)`(?!`)/)
      .map((part, index) => (index % 2 === 1 ? make("code", "", part) : part));
  const box = make("div", "problem", make("p", "strong", ...withCode(problem.message)));
  const [before = "", fault = "", after = ""] = problem.place;
  if (fault !== "") {
    box.append(make("p", "place", before.slice(-24), make("mark", "", fault.slice(0, 60)), after.slice(0, 24)));
  }
  if (problem.hint !== undefined) box.append(make("p", "", ...withCode(problem.hint)));
  return box;
}
