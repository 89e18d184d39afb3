// The scramble's box, and the buttons that replace a cube or bring one back.

import { randomScramble } from "fewest/internal/core.js";
import type { JSX } from "preact";

import { isReady } from "../library";
import { replaceCube, state, undo } from "../state";
import { Action, VERBATIM } from "./controls";

export function Entry({ label }: { label: string }): JSX.Element {
  const { cube, undo: stacks } = state.value;
  const random = (): void => {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    replaceCube({ scramble: randomScramble(seed) ?? "" });
  };
  return (
    <>
      <label for="scramble">
        {label} <span class="hint">(from white on top, green in front)</span>
      </label>
      <textarea
        id="scramble"
        rows={1}
        placeholder="R U2 F' R2 U"
        {...VERBATIM}
        autocapitalize="characters"
        value={cube.scramble}
        onInput={(event) => {
          replaceCube({ scramble: event.currentTarget.value });
        }}
      />
      <div class="row">
        <Action onPress={random} isOff={!isReady.value}>
          Random
        </Action>
        <Action
          onPress={() => {
            replaceCube({});
          }}
          isOff={cube.scramble + cube.stickers === ""}
        >
          Clear
        </Action>
        <Action
          onPress={() => {
            undo("past");
          }}
          isOff={stacks.past.length === 0}
        >
          Undo
        </Action>
        <Action
          onPress={() => {
            undo("future");
          }}
          isOff={stacks.future.length === 0}
        >
          Redo
        </Action>
      </div>
    </>
  );
}
