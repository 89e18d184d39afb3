// The six symbols that can be painted, and how any sticker looks.

import { colorName, paints } from "../generated/fewest.js";

export const UNPAINTED = "?";
const USUAL = ["W", "Y", "G", "B", "R", "O"];

/** Splits by code point, as the library does. */
export function symbolsOf(stickers: string): string[] {
  return Array.from(stickers);
}

export class Palette {
  readonly symbols: string[];
  private readonly colors: Map<string, string | undefined>;

  /** The usual colours, unless the stickers came with symbols of their own. */
  constructor(stickers: string[]) {
    const own = stickers.filter((symbol) => symbol !== UNPAINTED);
    const isUsual = own.every((symbol) => USUAL.includes(symbol)) || USUAL.every((symbol) => own.includes(symbol));
    this.symbols = isUsual ? USUAL : [...new Set([...own, ...USUAL])].slice(0, 6);
    const colors = paints(this.symbols.map((symbol) => symbol.repeat(4)).join(""));
    this.colors = new Map(this.symbols.map((symbol, index) => [symbol, colors[4 * index]]));
  }

  name(symbol: string): string {
    if (symbol === UNPAINTED) return "not painted";
    return (this.symbols === USUAL ? colorName(symbol) : undefined) ?? symbol;
  }

  /** The symbol is written on the sticker, so that nothing depends on seeing its colour. */
  dress(sticker: HTMLElement, symbol: string): void {
    sticker.textContent = symbol === UNPAINTED ? "" : symbol;
    sticker.style.background = this.colors.get(symbol) ?? "";
  }
}
