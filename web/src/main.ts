// Loads the library, and shows the puzzle that the address names.

import init from "../generated/fewest.js";
import { readAddress } from "./address";
import { CubePanel } from "./cube-panel";
import { byId } from "./dom";
import { GamePanel } from "./game-panel";

const PUZZLES = ["cube", "game"] as const;
type Puzzle = (typeof PUZZLES)[number];

function linkedPuzzle(): Puzzle {
  return ["from", "to", "reach"].some((key) => readAddress().has(key)) ? "game" : "cube";
}

function reveal(shown: Puzzle): void {
  for (const name of PUZZLES) {
    byId(name, HTMLElement).hidden = name !== shown;
    byId(`show-${name}`, HTMLElement).setAttribute("aria-pressed", String(name === shown));
  }
}

async function start(): Promise<void> {
  const game = new GamePanel();
  // The game needs only its worker, so it doesn't wait for the page's own copy of the library.
  const answered = linkedPuzzle() === "game" ? location.hash : undefined;
  if (answered !== undefined) {
    reveal("game");
    game.open(readAddress());
  }
  await init();
  const panels = { cube: new CubePanel(), game };
  const follow = (): void => {
    reveal(linkedPuzzle());
    panels[linkedPuzzle()].open(readAddress());
  };
  for (const name of PUZZLES) {
    byId(`show-${name}`, HTMLElement).addEventListener("click", () => {
      reveal(name);
      panels[name].resume();
    });
  }
  addEventListener("hashchange", follow);
  if (location.hash !== answered) follow();
}

start().catch((error: unknown) => {
  byId("broken", HTMLElement).hidden = false;
  throw error;
});
