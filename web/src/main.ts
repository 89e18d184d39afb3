// Loads the library, and shows the puzzle that the address names.

import init from "../generated/fewest.js";
import { readAddress } from "./address";
import { CubePanel } from "./cube-panel";
import { byId } from "./dom";
import { GamePanel } from "./game-panel";

async function start(): Promise<void> {
  await init();
  const panels = { cube: new CubePanel(), game: new GamePanel() };
  const names = ["cube", "game"] as const;
  const reveal = (shown: (typeof names)[number]): void => {
    for (const name of names) {
      byId(name, HTMLElement).hidden = name !== shown;
      byId(`show-${name}`, HTMLElement).setAttribute("aria-pressed", String(name === shown));
    }
  };
  const follow = (): void => {
    const address = readAddress();
    const name = ["from", "to", "reach"].some((key) => address.has(key)) ? "game" : "cube";
    reveal(name);
    panels[name].open(address);
  };
  for (const name of names) {
    byId(`show-${name}`, HTMLElement).addEventListener("click", () => {
      reveal(name);
      panels[name].resume();
    });
  }
  addEventListener("hashchange", follow);
  follow();
}

start().catch((error: unknown) => {
  byId("broken", HTMLElement).hidden = false;
  throw error;
});
