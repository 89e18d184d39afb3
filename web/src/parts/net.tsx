// The unfolded cube and its palette, painted by mouse, touch or keyboard.

import { withForced } from "fewest/internal/core.js";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import { isReady } from "../library";
import { FACES, paintOf, palette, symbols, UNPAINTED } from "../reading";
import { replaceCube } from "../state";
import { Action } from "./controls";
import { counted } from "./words";

const SPOTS = ["upper left", "upper right", "lower left", "lower right"];
/** Typing goes through the faces as they lie on the page. */
const TYPING_ORDER = [0, 4, 2, 1, 5, 3].flatMap((face) => [0, 1, 2, 3].map((spot) => 4 * face + spot));
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function paint(place: number, symbol: string): void {
  if (symbols.value[place] === symbol) return;
  replaceCube({ stickers: symbols.value.map((old, other) => (other === place ? symbol : old)).join("") });
}

/** Returns the place to go to, if the key meant anything. */
function type(place: number, key: string, buttons: HTMLElement[]): number | undefined {
  const along = (by: number): number => TYPING_ORDER[TYPING_ORDER.indexOf(place) + by] ?? place;
  const symbol = [key, key.toUpperCase()].find((typed) => palette.value.some((known) => known.symbol === typed));
  const [arrow, here] = [ARROWS[key], buttons[place]?.getBoundingClientRect()];
  if (symbol !== undefined) {
    paint(place, symbol);
    return along(1);
  } else if (key === "Backspace" || key === "Delete") {
    // After typing, the focus is on the blank sticker that follows the last one typed.
    const cleared = along(key === "Backspace" && symbols.value[place] === UNPAINTED ? -1 : 0);
    paint(cleared, UNPAINTED);
    return cleared;
  } else if (arrow !== undefined && here !== undefined) {
    const [x, y] = [here.x + arrow[0] * here.width, here.y + arrow[1] * here.height];
    const isThere = (other: DOMRect): boolean => Math.hypot(other.x - x, other.y - y) < 0.7 * here.width;
    const found = buttons.findIndex((button) => isThere(button.getBoundingClientRect()));
    return found < 0 ? place : found;
  }
  return undefined;
}

export function Net({ suspects }: { suspects: number[] }): JSX.Element {
  const [[brush, setBrush], [focus, setFocus], isDragging] = [useState(0), useState(0), useRef(false)];
  const [stickers, symbol] = [symbols.value, palette.value[brush]?.symbol ?? UNPAINTED];
  const forced = useMemo(
    () => (isReady.value && stickers.includes(UNPAINTED) ? Array.from(withForced(stickers.join(""))) : stickers),
    [stickers],
  );
  const offered = forced.filter((other, place) => other !== stickers[place]).length;

  const sticker = (place: number): JSX.Element => {
    const [shown, isOffer, isSuspect] = [
      paintOf(forced[place]),
      forced[place] !== stickers[place],
      suspects.includes(place),
    ];
    const what = isOffer ? `not painted, but must be ${shown.name}` : shown.name;
    const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
      const buttons = [...(event.currentTarget.closest("#net")?.querySelectorAll("button") ?? [])];
      const next = event.ctrlKey || event.metaKey || event.altKey ? undefined : type(place, event.key, buttons);
      if (next === undefined) return;
      event.preventDefault();
      buttons[next]?.focus();
    };
    // A finger that drags is scrolling. A mouse that drags is painting, if it started on a sticker.
    const onPointerDown = (event: PointerEvent): void => {
      isDragging.current = event.pointerType === "mouse" && event.button === 0;
      addEventListener("pointerup", () => (isDragging.current = false), { once: true });
      if (isDragging.current) paint(place, symbol);
    };
    return (
      <button
        type="button"
        class={`sticker${isSuspect ? " suspect" : ""}${isOffer ? " offer" : ""}`}
        style={{ "--paint": shown.color }}
        aria-label={`${FACES[place >> 2] ?? ""} face, ${SPOTS[place % 4] ?? ""}: ${what}${isSuspect ? ", check this one" : ""}`}
        tabIndex={place === focus ? 0 : -1}
        onFocus={() => {
          setFocus(place);
        }}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
        onPointerEnter={(event) => {
          if (isDragging.current && event.buttons === 1) paint(place, symbol);
        }}
        onClick={() => {
          paint(place, symbol);
        }}
      >
        {shown.symbol}
      </button>
    );
  };
  return (
    <>
      <div id="net" role="group" aria-label="The cube, unfolded" aria-describedby="keys">
        {FACES.map((name, face) => (
          <div class={`face ${name}`} data-name={name}>
            {SPOTS.map((_, spot) => sticker(4 * face + spot))}
          </div>
        ))}
      </div>
      <div id="palette" role="radiogroup" aria-label="Colour to paint with">
        {palette.value.map((known, index) => {
          const count = stickers.filter((other) => other === known.symbol).length;
          return (
            <label>
              <input
                type="radio"
                name="brush"
                aria-label={known.name}
                checked={index === brush}
                onChange={() => {
                  setBrush(index);
                }}
              />
              <span class="sticker" style={{ "--paint": known.color }}>
                {known.symbol}
              </span>
              <span class={count > 4 ? "count over" : "count"}>{count}/4</span>
            </label>
          );
        })}
      </div>
      <div class="row" aria-live="polite">
        {offered > 0 && (
          <Action
            onPress={() => {
              replaceCube({ stickers: forced.join("") });
            }}
          >
            Accept {counted(offered, "faint sticker")}
            <small>On a cube with the usual colours, the others force {offered === 1 ? "it" : "them"}</small>
          </Action>
        )}
      </div>
    </>
  );
}
