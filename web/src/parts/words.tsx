// Sentences, errors and notes. Text only ever enters the page as text nodes.

import type { Alg } from "fewest";
import type { ComponentChildren, JSX } from "preact";

import { hasFailed } from "../library";
import type { Outcome, Problem } from "../problem";

/** "1 move", "2 moves". */
export function counted(count: number | string, noun: string): string {
  return `${count} ${noun}${String(count) === "1" ? "" : "s"}`;
}

/** As sheets write it: y (U) R U R' (U2). */
export function whole({ before, moves, after }: Alg): string {
  const free = (turns: string): string => turns.replace(/[A-Z]\S*/g, "($&)");
  return `${free(before)} ${moves} ${free(after)}`.trim();
}

export function Sentence({ text }: { text: string }): JSX.Element {
  const parts = `${text.charAt(0).toUpperCase()}${text.slice(1)}.`.split(/`(.+?)`(?!`)/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

export function ProblemBox({ problem, children }: { problem: Problem; children?: ComponentChildren }): JSX.Element {
  const [before = "", fault = "", after = ""] = problem.place ?? [];
  // The page has no flags to give.
  const hint = problem.hint
    ?.split(", or ")
    .filter((advice) => !advice.includes("--"))
    .join(", or ");
  return (
    <div class="problem">
      <p class="strong">
        <Sentence text={problem.message} />
      </p>
      {fault !== "" && (
        <p class="place">
          {before.slice(-24)}
          <mark>{fault.slice(0, 60)}</mark>
          {after.slice(0, 24)}
        </p>
      )}
      {hint && (
        <p>
          <Sentence text={hint} />
        </p>
      )}
      {children}
    </div>
  );
}

export function Notes({ notes }: { notes: string[] }): JSX.Element {
  const withoutFlags = (note: string): string =>
    note
      .split("; ")
      .filter((part, index) => index === 0 || !part.includes("--"))
      .join("; ");
  return (
    <>
      {notes.map((note) => (
        <p class="hint">
          <Sentence text={withoutFlags(note)} />
        </p>
      ))}
    </>
  );
}

/** An answer with its notes, or its error, or that it is on its way. */
export function Answer<T>({
  of,
  children,
}: {
  of: Outcome<T> | undefined;
  children: (value: T) => ComponentChildren;
}): JSX.Element {
  if (of === undefined) return <p class="hint waiting">{hasFailed.value ? "" : "Loading…"}</p>;
  if ("problem" in of) return <ProblemBox problem={of.problem} />;
  return (
    <>
      {children(of.value)}
      <Notes notes={of.notes} />
    </>
  );
}
