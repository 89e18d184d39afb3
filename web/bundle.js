// Writes dist/. The script and the style go into the page itself, which saves a round trip before
// the first answer; the page's security policy allows them by their hashes and allows no other.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { buildSync } from "esbuild";

function bundled(entry) {
  return buildSync({ entryPoints: [entry], bundle: true, minify: true, format: "esm", write: false }).outputFiles[0]
    .text;
}

const parts = { SCRIPT: bundled("src/main.ts"), STYLE: bundled("src/style.css") };
const page = readFileSync("src/index.html", "utf8").replace(/(SCRIPT|STYLE)(_HASH)?/g, (_, name, isHash) =>
  isHash ? `'sha256-${createHash("sha256").update(parts[name]).digest("base64")}'` : parts[name],
);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/index.html", page);
writeFileSync("dist/worker.js", bundled("src/worker.ts"));
copyFileSync("src/icon.svg", "dist/icon.svg");
copyFileSync("generated/fewest_bg.wasm", "dist/fewest_bg.wasm");
