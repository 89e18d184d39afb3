// The WebAssembly modules. Each is inside a script, so that no bundler or server has to know of
// it, and is started on first use. A bundler leaves out those that aren't used.

import coreBinary from "../wasm/core-binary.js";
import * as coreModule from "../wasm/core.js";
import fullBinary from "../wasm/full-binary.js";
import * as fullModule from "../wasm/full.js";
import gameBinary from "../wasm/game-binary.js";
import * as gameModule from "../wasm/game.js";

function starter<T extends { initSync: (source: { module: BufferSource }) => unknown }>(
  module: T,
  base64: string,
): () => T {
  let isStarted = false;
  return () => {
    if (!isStarted) {
      const text = atob(base64);
      const binary = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at++) binary[at] = text.charCodeAt(at);
      module.initSync({ module: binary });
      isStarted = true;
    }
    return module;
  };
}

/** Plays the number game. */
export const game = /* @__PURE__ */ starter(gameModule, gameBinary);
/** Solves the cube. */
export const core = /* @__PURE__ */ starter(coreModule, coreBinary);
/** Does the rest. */
export const full = /* @__PURE__ */ starter(fullModule, fullBinary);
