// Keeps the state through Back, Forward and a reload: one view in the address, and all of it in the tab's storage.

import { effect } from "@preact/signals";

import { addressOf, opened } from "./address";
import { damage, enter, START, state, visits, type State } from "./state";

const KEY = "fewest-session";

/** Another version of the page may have written it, so only fields of the usual kind are taken. */
function like<T>(usual: T, saved: unknown): T {
  if (typeof saved !== typeof usual || saved === null || Array.isArray(saved) !== Array.isArray(usual)) return usual;
  if (typeof usual !== "object" || usual === null || Array.isArray(usual)) return saved as T;
  const fields = Object.entries(usual).map(([name, value]) => [
    name,
    like<unknown>(value, (saved as Record<string, unknown>)[name]),
  ]);
  return Object.fromEntries(fields) as T;
}

function follow(before: State): void {
  const hash = location.hash.slice(1);
  // An address writes a board with commas, but what was typed may stay as it was.
  if (hash === addressOf(before)) enter(before);
  else enter(...opened(before, hash));
}

export function keepSession(): void {
  try {
    state.value = like(START, JSON.parse(sessionStorage.getItem(KEY) ?? "{}"));
  } catch {
    // Without storage, the address still holds the view that is shown.
  }
  follow(state.value);
  addEventListener("hashchange", () => {
    follow(state.value);
  });
  let [visit, retry] = [visits.value, 0];
  const write = (): void => {
    const hash = addressOf(state.value);
    clearTimeout(retry);
    if (damage.value !== undefined || hash === location.hash.slice(1)) return;
    try {
      history[visit === visits.peek() ? "replaceState" : "pushState"](
        null,
        "",
        hash === "" ? location.pathname + location.search : `#${hash}`,
      );
      visit = visits.peek();
    } catch {
      // Safari limits how often the address may change.
      retry = setTimeout(write, 1000);
    }
  };
  effect(write);
  const save = (): void => {
    try {
      sessionStorage.setItem(KEY, JSON.stringify(state.peek()));
    } catch {
      // As above.
    }
  };
  addEventListener("pagehide", save);
  addEventListener("visibilitychange", save);
}
