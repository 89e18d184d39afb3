// The WebAssembly modules. Each is started on first use, and a bundler leaves out those that aren't used.

import { coreBinary, fullBinary, gameBinary } from "#binaries";

import * as coreModule from "../wasm/core.js";
import * as fullModule from "../wasm/full.js";
import * as gameModule from "../wasm/game.js";

function starter<T extends { initSync: (source: { module: BufferSource }) => unknown }>(
  module: T,
  binary: () => BufferSource,
): () => T {
  let isStarted = false;
  return () => {
    if (!isStarted) module.initSync({ module: binary() });
    isStarted = true;
    return module;
  };
}

/** Plays the number game. */
export const game = /* @__PURE__ */ starter(gameModule, gameBinary);
/** Solves the cube. */
export const core = /* @__PURE__ */ starter(coreModule, coreBinary);
/** Does the rest. */
export const full = /* @__PURE__ */ starter(fullModule, fullBinary);
