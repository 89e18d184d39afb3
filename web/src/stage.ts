// The cube in three dimensions. It only draws: a turn spins four pieces, and then every piece is
// put back and repainted with the stickers that the library gave.

import { byId, make } from "./dom";
import { Palette, UNPAINTED } from "./palette";

/** For U R F D L B: how the front is swung round to that face, as in folding up the net. */
const FOLDS = [
  "rotateX(90deg)",
  "rotateY(90deg)",
  "rotateY(0deg)",
  "rotateX(-90deg)",
  "rotateY(-90deg)",
  "rotateY(180deg)",
];
const HOME_VIEW = { tilt: -26, spin: -32 };
const QUARTER_TURN_MS = 450;

export class Stage {
  private readonly cube = make("div", "cube3d");
  private readonly pieces = new Map<string, { element: HTMLElement; center: DOMPoint }>();
  private readonly stickers: HTMLElement[] = [];
  private turning: Animation[] = [];
  private view = HOME_VIEW;

  constructor() {
    for (const fold of FOLDS) {
      for (const spot of [0, 1, 2, 3]) {
        const corner = { x: spot % 2 === 0 ? -1 : 1, y: spot < 2 ? -1 : 1, z: 1 };
        const sticker = make("span", "sticker");
        this.piece(new DOMMatrix(fold).transformPoint(corner)).children[FOLDS.indexOf(fold)]?.append(sticker);
        this.stickers.push(sticker);
      }
    }
    const stage = byId("stage", HTMLElement);
    stage.append(this.cube);
    stage.addEventListener("pointermove", (event) => {
      if (event.buttons !== 1) return;
      const tilt = Math.max(-90, Math.min(90, this.view.tilt - event.movementY / 2));
      this.look({ tilt, spin: this.view.spin + event.movementX / 2 });
    });
  }

  /** Shows these stickers at once, from the front. */
  show(stickers: string[], palette: Palette): void {
    for (const animation of this.turning.splice(0)) animation.cancel();
    this.look(HOME_VIEW);
    this.stickers.forEach((sticker, place) => {
      palette.dress(sticker, stickers[place] ?? UNPAINTED);
    });
  }

  /** Spins a face clockwise. It gives false if `show` cut it short. */
  async turn(face: number, quarters: number): Promise<boolean> {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return true;
    const { x, y, z } = new DOMMatrix(FOLDS[face]).transformPoint({ x: 0, y: 0, z: 1 });
    const spun = (degrees: number): string => `rotate3d(${x}, ${y}, ${z}, ${degrees}deg) var(--offset)`;
    const timing = { duration: QUARTER_TURN_MS * Math.sqrt(Math.abs(quarters)), easing: "ease-in-out" };
    this.turning = [...this.pieces.values()]
      .filter(({ center }) => center.x * x + center.y * y + center.z * z > 0)
      .map(({ element }) => element.animate({ transform: [spun(0), spun(90 * quarters)] }, timing));
    const endings = await Promise.allSettled(this.turning.map((animation) => animation.finished));
    return endings.every((ending) => ending.status === "fulfilled");
  }

  private look(view: typeof HOME_VIEW): void {
    this.view = view;
    this.cube.style.transform = `rotateX(${view.tilt}deg) rotateY(${view.spin}deg)`;
  }

  /** The piece in a corner, made on first use, with a side for each face. */
  private piece(center: DOMPoint): HTMLElement {
    const offset = [center.x, center.y, center.z].map((along) => `calc(${Math.round(along)} * var(--half))`).join();
    const known = this.pieces.get(offset);
    if (known !== undefined) return known.element;
    const element = make("div", "piece");
    element.style.setProperty("--offset", `translate3d(${offset})`);
    for (const fold of FOLDS) {
      element.appendChild(make("div", "side")).style.transform = `${fold} translateZ(var(--half))`;
    }
    this.pieces.set(offset, { element, center });
    this.cube.append(element);
    return element;
  }
}
