// The cube in three dimensions. It only draws the stickers that the library gave: a turn is shown
// by spinning the pieces into their places from where they were before it.

import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { FACE_LETTERS, FACES, paintOf } from "../reading";

/** For U R F D L B: how the front is swung round to that face, as in folding up the net. */
const FOLDS = [
  "rotateX(90deg)",
  "rotateY(90deg)",
  "rotateY(0deg)",
  "rotateX(-90deg)",
  "rotateY(-90deg)",
  "rotateY(180deg)",
];
/** For each face, the tilt and the spin that show it. The first three are the usual view. */
const VIEWS = [
  [-26, -32],
  [-26, -32],
  [-26, -32],
  [38, -32],
  [-26, 52],
  [-26, -148],
];
const QUARTER_TURN_MS = 450;

const folded = (face: number, x: number, y: number): number[] => {
  const point = new DOMMatrix(FOLDS[face]).transformPoint({ x, y, z: 1 });
  return [point.x, point.y, point.z].map(Math.round);
};
const CENTERS = Array.from({ length: 24 }, (_, place) =>
  folded(place >> 2, place % 2 === 0 ? -1 : 1, place % 4 < 2 ? -1 : 1),
);
/** The top's and the bottom's stickers are each on a piece of their own. */
const PIECES = [0, 1, 2, 3, 12, 13, 14, 15].map((own) => ({
  center: CENTERS[own] ?? [],
  places: FOLDS.map((_, face) =>
    [0, 1, 2, 3].map((spot) => 4 * face + spot).find((place) => CENTERS[place]?.join() === CENTERS[own]?.join()),
  ),
}));

/** The face that a move goes round, its clockwise quarters, and whether the whole cube turns. */
function parse(move: string): [number, number, boolean] {
  const [letter = "", amount] = move;
  const face = `${FACE_LETTERS}yxz`.indexOf(letter);
  return [face % 6, amount === undefined ? 1 : amount === "2" ? 2 : -1, face >= 6];
}

interface Props {
  stickers: string;
  /** The move that has just led to these stickers, and -1 if it was taken back. */
  made?: [string, number];
  /** The move that comes next, which gets an arrow. */
  next?: string;
  /** The letter of a face to turn into view. */
  facing?: string;
}

export function Stage({ stickers, made, next, facing }: Props): JSX.Element {
  const [cube, [drag, setDrag], symbols] = [useRef<HTMLDivElement>(null), useState([0, 0]), Array.from(stickers)];
  const arrow = next === undefined ? undefined : parse(next);
  const face = arrow?.[0] ?? FACE_LETTERS.indexOf(facing ?? "U");
  const [[tilt = 0, spin = 0], [down = 0, along = 0]] = [VIEWS[face] ?? [], drag];

  useLayoutEffect(() => {
    setDrag([0, 0]);
    if (made === undefined || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [pivot, quarters, isWhole] = parse(made[0]);
    const [axis, duration] = [folded(pivot, 0, 0), QUARTER_TURN_MS * Math.sqrt(Math.abs(quarters))];
    const spun = (degrees: number): string => `rotate3d(${axis.join()}, ${degrees}deg) var(--offset)`;
    const animations = [...(cube.current?.children ?? [])].map((child, index) => {
      const center = PIECES[index]?.center;
      if (center === undefined) return child.animate({ opacity: [0, 0] }, duration);
      const turns = isWhole || center.some((along, way) => along * (axis[way] ?? 0) > 0);
      return turns
        ? child.animate({ transform: [spun(-90 * quarters * made[1]), spun(0)] }, { duration, easing: "ease-in-out" })
        : undefined;
    });
    return () => {
      animations.forEach((animation) => animation?.cancel());
    };
  }, [stickers, made?.join()]);

  const onPointerMove = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    setDrag([Math.max(-60, Math.min(60, down - event.movementY / 2)), along + event.movementX / 2]);
  };
  return (
    <div
      id="stage"
      role="img"
      aria-label={`The cube, seen from the ${face < 3 ? "front, the top and the right" : (FACES[face] ?? "")}`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={onPointerMove}
    >
      <div
        ref={cube}
        class={down === 0 && along === 0 ? "cube3d resting" : "cube3d"}
        style={{ transform: `rotateX(${tilt + down}deg) rotateY(${spin + along}deg)` }}
      >
        {PIECES.map(({ center, places }) => (
          <div
            class="piece"
            style={{ "--offset": `translate3d(${center.map((way) => `calc(${way} * var(--half))`).join()})` }}
          >
            {places.map((place, side) => (
              <div class="side" style={{ transform: `${FOLDS[side] ?? ""} translateZ(var(--half))` }}>
                {place !== undefined && (
                  <span class="sticker" style={{ "--paint": paintOf(symbols[place]).color }}>
                    {paintOf(symbols[place]).symbol}
                  </span>
                )}
              </div>
            ))}
          </div>
        ))}
        {arrow && (
          <svg
            class="arrow"
            viewBox="-50 -50 100 100"
            data-move={next}
            style={{
              transform: `${FOLDS[face] ?? ""} translateZ(calc(2.04 * var(--half))) scale(${arrow[2] ? 1.45 : 1}) scaleX(${Math.sign(arrow[1])})`,
            }}
          >
            <path
              d={`${arrow[1] === 2 ? "M-36 14A38 38 0 1 1 34 -17" : "M-30 -24A38 38 0 0 1 34 -17"}l9 -4L32 10 8 -6l10 -4${arrow[1] === 2 ? "A21 21 0 1 0 -20 8" : "A21 21 0 0 0 -17 -13"}z`}
            />
          </svg>
        )}
      </div>
    </div>
  );
}
