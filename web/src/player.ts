// Stepping through a solution, forwards and back.

import type { Step } from "../generated/fewest.js";
import { byId, make } from "./dom";
import { Palette, symbolsOf } from "./palette";
import { Stage } from "./stage";

/** Time to read a move and make it, when they all play in a row. */
const MOVE_MS = 2000;

export class Player {
  private readonly stage = new Stage();
  private readonly line = byId("solution", HTMLElement);
  private readonly back = byId("back", HTMLButtonElement);
  private readonly next = byId("next", HTMLButtonElement);
  private readonly play = byId("play", HTMLButtonElement);
  private palette = new Palette([]);
  private start: string[] = [];
  private moves: Step[] = [];
  /** How many of the moves have been made. */
  private made = 0;
  private timer: number | undefined;

  constructor() {
    for (const [button, by] of [
      [this.back, -1],
      [this.next, 1],
    ] as const) {
      button.addEventListener("click", () => {
        this.pause();
        void this.step(by);
      });
    }
    this.play.addEventListener("click", () => {
      if (this.timer === undefined) this.playAll();
      else this.pause();
    });
  }

  load(start: string[], palette: Palette, moves: Step[]): void {
    [this.start, this.palette, this.moves, this.made] = [start, palette, moves, 0];
    this.line.replaceChildren(...moves.flatMap((move) => [" ", make("span", "", move.move)]).slice(1));
    byId("player", HTMLElement).hidden = moves.length === 0;
    this.pause();
    this.draw();
  }

  private draw(): void {
    const last = this.moves[this.made - 1];
    this.stage.show(last === undefined ? this.start : symbolsOf(last.stickers), this.palette);
  }

  private describe(): void {
    const move = this.moves[this.made];
    const words =
      move === undefined ? "Done." : `Move ${this.made + 1} of ${this.moves.length}, ${move.move}: ${move.words}.`;
    byId("words", HTMLElement).textContent = words;
    [...this.line.children].forEach((name, index) => {
      name.className = index < this.made ? "made" : index === this.made ? "now" : "";
    });
    // A disabled button would drop the keyboard's focus.
    this.back.ariaDisabled = String(this.made === 0);
    this.next.ariaDisabled = String(move === undefined);
    this.play.textContent = this.timer === undefined ? "Play all" : "Pause";
  }

  /** The words change once the turn has been seen, so that they always say what to do next. */
  private async step(by: 1 | -1): Promise<void> {
    const move = this.moves[by === 1 ? this.made : this.made - 1];
    if (move === undefined) return;
    this.draw();
    this.made += by;
    const [letter = "", amount] = move.move;
    const quarters = amount === undefined ? 1 : amount === "2" ? 2 : -1;
    if (await this.stage.turn("URFDLB".indexOf(letter), by * quarters)) {
      this.draw();
      this.describe();
    }
  }

  private playAll(): void {
    if (this.made === this.moves.length) this.made = 0;
    const advance = (): void => {
      void this.step(1);
      if (this.made === this.moves.length) this.stopTimer();
    };
    this.timer = setInterval(advance, MOVE_MS);
    this.draw();
    this.describe();
  }

  private stopTimer(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private pause(): void {
    this.stopTimer();
    this.describe();
  }
}
