// The WebAssembly from its files, for Node without a bundler. Parsing the scripts would take longer than solving.

declare const process: { getBuiltinModule(name: "fs"): { readFileSync(file: URL): BufferSource } };

const read = (file: URL): BufferSource => process.getBuiltinModule("fs").readFileSync(file);

export const coreBinary = (): BufferSource => read(new URL("../wasm/core_bg.wasm", import.meta.url));
export const fullBinary = (): BufferSource => read(new URL("../wasm/full_bg.wasm", import.meta.url));
export const gameBinary = (): BufferSource => read(new URL("../wasm/game_bg.wasm", import.meta.url));
