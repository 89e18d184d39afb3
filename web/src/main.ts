// Loads the library, and shows the puzzle that the address names.

import init from "../generated/fewest.js";
import { readAddress } from "./address";
import { CubePanel } from "./cube-panel";
import { byId } from "./dom";
import { GamePanel } from "./game-panel";

const PUZZLES = ["cube", "game"] as const;
type Puzzle = (typeof PUZZLES)[number];

function reveal(shown: Puzzle): void {
  for (const name of PUZZLES) {
    byId(name, HTMLElement).hidden = name !== shown;
    byId(`show-${name}`, HTMLElement).setAttribute("aria-pressed", String(name === shown));
  }
}

async function start(): Promise<void> {
  // The game needs only its worker, so it doesn't wait for the page's own copy of the library.
  const loading = { cube: init().then(() => new CubePanel()), game: new GamePanel() };
  const follow = async (): Promise<void> => {
    const address = readAddress();
    const name = ["from", "to", "reach"].some((key) => address.has(key)) ? "game" : "cube";
    reveal(name);
    (await loading[name]).open(address);
  };
  addEventListener("hashchange", () => void follow());
  const [cube] = await Promise.all([loading.cube, follow()]);
  const panels = { ...loading, cube };
  for (const name of PUZZLES) {
    byId(`show-${name}`, HTMLElement).addEventListener("click", () => {
      reveal(name);
      panels[name].resume();
    });
  }
}

start().catch((error: unknown) => {
  byId("broken", HTMLElement).hidden = false;
  throw error;
});
