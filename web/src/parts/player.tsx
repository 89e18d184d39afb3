// Stepping through a solution, forwards and back.

import type { Step } from "fewest";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { paintOf } from "../reading";
import { Action } from "./controls";
import { Stage } from "./stage";

/** Time to read a move and make it, when they all play in a row. */
const MOVE_MS = 2000;

interface Props {
  start: string;
  steps: Step[];
  /** How many of them have been made. */
  made: number;
  onStep: (made: number) => void;
  isQtm?: boolean;
  /** The letter of the face to show at the end. */
  facing?: string;
}

export function Player({ start, steps, made, onStep, isQtm = false, facing }: Props): JSX.Element {
  const [[isPlaying, setPlaying], last] = [
    useState(false),
    useRef({ start, made, turn: undefined as [string, number] | undefined }),
  ];
  if (last.current.start !== start || last.current.made !== made) {
    const by = last.current.start === start ? made - last.current.made : 0;
    const move = Math.abs(by) === 1 ? steps[Math.min(made, last.current.made)]?.move : undefined;
    last.current = { start, made, turn: move === undefined ? undefined : [move, by] };
  }
  const next = steps[made];
  useEffect(() => {
    if (next === undefined) setPlaying(false);
    const timer = isPlaying && next !== undefined ? setTimeout(onStep, MOVE_MS, made + 1) : undefined;
    return () => {
      clearTimeout(timer);
    };
  }, [isPlaying, made]);
  useEffect(() => {
    setPlaying(false);
  }, [start]);

  const go =
    (to: number, plays = false) =>
    () => {
      setPlaying(plays);
      onStep(to);
    };
  const length = (count: number): number =>
    steps
      .slice(0, count)
      .reduce((sum, { move }) => sum + (/^[xyz]/.test(move) ? 0 : isQtm && move.endsWith("2") ? 2 : 1), 0);
  const [from, to] = [length(made) + 1, length(made + 1)];
  const number =
    to < from ? "Regrip" : `${to > from ? `Moves ${from} and ${to}` : `Move ${to}`} of ${length(steps.length)}`;
  const [top, front] = [3, 9].map((place) => paintOf(Array.from(start)[place]).name);
  return (
    <>
      <Stage stickers={steps[made - 1]?.stickers ?? start} made={last.current.turn} next={next?.move} facing={facing} />
      <div id="player" hidden={steps.length === 0}>
        <p id="words" aria-live="polite">
          {made === 0 && (
            <span class="hold">
              Hold it as drawn: the front's upper right corner has {top} on top and {front} towards you.{" "}
            </span>
          )}
          {next === undefined ? "Done." : `${number}, ${next.move}: ${next.words}.`}
        </p>
        <div class="row">
          <Action onPress={go(made - 1)} isOff={made === 0}>
            ← Back
          </Action>
          <Action onPress={go(next === undefined ? 0 : made, !isPlaying)}>{isPlaying ? "Pause" : "Play all"}</Action>
          <Action onPress={go(made + 1)} isOff={next === undefined} isPrimary>
            Turn →
          </Action>
        </div>
      </div>
    </>
  );
}

/** The moves, with the next one marked. */
export function Moves({ steps, made }: Pick<Props, "steps" | "made">): JSX.Element {
  return (
    <>
      {steps.map(({ move }, index) => [
        index > 0 && " ",
        <span class={index < made ? "made" : index === made ? "now" : undefined}>{move}</span>,
      ])}
    </>
  );
}
