// The WebAssembly inside scripts, so that no bundler or server has to know of it.

import coreText from "../wasm/core-binary.js";
import fullText from "../wasm/full-binary.js";
import gameText from "../wasm/game-binary.js";

function decode(base64: string): BufferSource {
  const text = atob(base64);
  const binary = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) binary[at] = text.charCodeAt(at);
  return binary;
}

export const coreBinary = (): BufferSource => decode(coreText);
export const fullBinary = (): BufferSource => decode(fullText);
export const gameBinary = (): BufferSource => decode(gameText);
