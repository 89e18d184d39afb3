// What the library makes of the cube that was typed or painted.

import { computed } from "@preact/signals";
import { colorName, paints, readScramble, readStickers } from "fewest/internal/core.js";

import { isReady } from "./library";
import { attempt, type Outcome } from "./problem";
import { state } from "./state";

export const UNPAINTED = "?";
const BLANK = UNPAINTED.repeat(24);
const USUAL = ["W", "Y", "G", "B", "R", "O"];

const scramble = computed(() => state.value.cube.scramble);
const painted = computed(() => state.value.cube.stickers);

/** The cube's 24 symbols. Undefined until the library is there. */
export const reading = computed((): Outcome<string> | undefined => {
  if (!isReady.value) return undefined;
  if (scramble.value.trim() === "") return attempt(() => readStickers(painted.value || BLANK));
  const read = attempt((notes) => readScramble(scramble.value, notes));
  return "problem" in read && read.problem.kind === "looks-like-stickers"
    ? attempt(() => readStickers(scramble.value))
    : read;
});

/** Split by code point, as the library does. */
export const symbols = computed((): string[] => {
  const early = Array.from(painted.value).length === 24 ? painted.value : BLANK;
  return Array.from(reading.value === undefined ? early : "value" in reading.value ? reading.value.value : BLANK);
});

export interface Paint {
  symbol: string;
  name: string;
  color: string | undefined;
}

/** The usual six colours, unless the stickers came with symbols of their own. */
export const palette = computed((): Paint[] => {
  const own = symbols.value.filter((symbol) => symbol !== UNPAINTED);
  const isUsual = own.every((symbol) => USUAL.includes(symbol)) || USUAL.every((symbol) => own.includes(symbol));
  const six = isUsual ? USUAL : [...new Set([...own, ...USUAL])].slice(0, 6);
  const colors = isReady.value ? paints(six.map((symbol) => symbol.repeat(4)).join("")) : [];
  const name = (symbol: string): string => (isUsual && isReady.value ? colorName(symbol) : undefined) ?? symbol;
  return six.map((symbol, index) => ({ symbol, name: name(symbol), color: colors[4 * index] }));
});

export function paintOf(symbol = UNPAINTED): Paint {
  const other = symbol === UNPAINTED ? { symbol: "", name: "not painted" } : { symbol, name: symbol };
  return palette.value.find((paint) => paint.symbol === symbol) ?? { ...other, color: undefined };
}

/** In the order of the stickers. */
export const FACES = ["top", "right", "front", "bottom", "left", "back"];
export const FACE_LETTERS = "URFDLB";
