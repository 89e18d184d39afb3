// The unfolded cube and its palette, painted by mouse, touch or keyboard.

import { netPlaces } from "../generated/fewest.js";
import { byId, make } from "./dom";
import { Palette, UNPAINTED } from "./palette";

const FACES = ["top", "right", "front", "bottom", "left", "back"];
const SPOTS = ["upper left", "upper right", "lower left", "lower right"];
/** Typing goes through the faces as they lie on the page. */
const TYPING_ORDER = [0, 4, 2, 1, 5, 3].flatMap((face) => [0, 1, 2, 3].map((spot) => 4 * face + spot));
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Net {
  private readonly places = netPlaces();
  private readonly buttons: HTMLButtonElement[] = [];
  private readonly chooser = byId("palette", HTMLElement);
  private palette = new Palette([]);
  private brush = 0;

  constructor(private readonly onPaint: (place: number, symbol: string) => void) {
    const net = byId("net", HTMLElement);
    FACES.forEach((name, index) => {
      const face = make("div", `face ${name}`, ...SPOTS.map((_, spot) => this.sticker(4 * index + spot)));
      face.dataset.name = name;
      const [column, row] = this.position(4 * index);
      face.style.gridArea = `${row / 2 + 1} / ${column / 2 + 1}`;
      net.append(face);
    });
    this.offerColors();
  }

  show(stickers: string[], palette: Palette, suspects: number[]): void {
    if (palette !== this.palette) {
      this.palette = palette;
      this.offerColors();
    }
    this.buttons.forEach((button, place) => {
      const [symbol, isSuspect] = [stickers[place] ?? UNPAINTED, suspects.includes(place)];
      palette.dress(button, symbol);
      button.classList.toggle("suspect", isSuspect);
      const where = `${FACES[place >> 2] ?? ""} face, ${SPOTS[place % 4] ?? ""}`;
      button.setAttribute("aria-label", `${where}: ${palette.name(symbol)}${isSuspect ? ", check this one" : ""}`);
    });
    this.chooser.querySelectorAll(".count").forEach((label, index) => {
      const count = stickers.filter((symbol) => symbol === palette.symbols[index]).length;
      label.textContent = `${count}/4`;
      label.classList.toggle("over", count > 4);
    });
  }

  private position(place: number): [number, number] {
    return [this.places[2 * place] ?? 0, this.places[2 * place + 1] ?? 0];
  }

  private offerColors(): void {
    const choices = this.palette.symbols.map((symbol, index) => {
      const radio = Object.assign(make("input", ""), { type: "radio", name: "brush", checked: index === this.brush });
      radio.setAttribute("aria-label", this.palette.name(symbol));
      radio.addEventListener("change", () => (this.brush = index));
      const swatch = make("span", "sticker");
      this.palette.dress(swatch, symbol);
      return make("label", "", radio, swatch, make("span", "count"));
    });
    this.chooser.replaceChildren(...choices);
  }

  private sticker(place: number): HTMLButtonElement {
    const button = Object.assign(make("button", "sticker"), { type: "button", tabIndex: place === 0 ? 0 : -1 });
    const paint = (): void => {
      this.onPaint(place, this.palette.symbols[this.brush] ?? UNPAINTED);
    };
    button.addEventListener("click", paint);
    // A finger that drags is scrolling, but a mouse that drags is painting.
    for (const type of ["pointerdown", "pointerenter"] as const) {
      button.addEventListener(type, (event) => {
        if (event.pointerType === "mouse" && event.buttons === 1) paint();
      });
    }
    button.addEventListener("focus", () => {
      this.buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
    });
    button.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.type(place, event.key)) event.preventDefault();
    });
    this.buttons.push(button);
    return button;
  }

  /** Returns whether the key meant anything. */
  private type(place: number, key: string): boolean {
    const along = (by: number): HTMLElement | undefined =>
      this.buttons[TYPING_ORDER[TYPING_ORDER.indexOf(place) + by] ?? place];
    const symbol = [key, key.toUpperCase()].find((typed) => this.palette.symbols.includes(typed));
    const arrow = ARROWS[key];
    if (symbol !== undefined) {
      this.onPaint(place, symbol);
      along(1)?.focus();
    } else if (key === "Backspace" || key === "Delete") {
      // After typing, the focus is on the blank sticker that follows the last one typed.
      const cleared = along(key === "Backspace" && this.buttons[place]?.textContent === "" ? -1 : 0);
      this.onPaint(
        this.buttons.findIndex((button) => button === cleared),
        UNPAINTED,
      );
      cleared?.focus();
    } else if (arrow !== undefined) {
      const [column, row] = this.position(place);
      const wanted = [column + arrow[0], row + arrow[1]].join();
      this.buttons.find((_, other) => this.position(other).join() === wanted)?.focus();
    } else {
      return false;
    }
    return true;
  }
}
