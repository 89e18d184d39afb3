// Writes dist/. The script and the style go into the page itself, which saves a round trip before
// the first answer; the page's security policy allows them by their hashes and allows no other.
// The other files are named for their contents, so that two versions never mix.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

import { buildSync } from "esbuild";

const hash = (contents, spelling) => createHash("sha256").update(contents).digest(spelling);

/** Returns the bundle's text, and writes the WebAssembly that it names. */
function bundled(entry, constants = {}, format = "esm") {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const options = {
    bundle: true,
    minify: true,
    format,
    define,
    loader: { ".wasm": "file" },
    outdir: "dist",
    write: false,
  };
  const files = buildSync({ entryPoints: [entry], ...options }).outputFiles;
  for (const { path, contents } of files.filter(({ path }) => path.endsWith(".wasm")))
    writeFileSync(`dist/${basename(path)}`, contents);
  return files.find(({ path }) => !path.endsWith(".wasm")).text;
}

function worker(name) {
  const text = bundled(`src/workers/${name}.ts`);
  const file = `${name}-${hash(text, "hex").slice(0, 8)}.js`;
  writeFileSync(`dist/${file}`, text);
  return file;
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const name of ["icon.svg", "manifest.json"]) copyFileSync(`src/${name}`, `dist/${name}`);
const WORKERS = { game: worker("game"), lab: worker("lab") };
const parts = {
  SCRIPT: bundled("src/main.tsx", { WORKERS }),
  STYLE: bundled("src/style.css"),
};
const page = readFileSync("src/index.html", "utf8").replace(/(SCRIPT|STYLE)(_HASH)?/g, (_, name, isHash) =>
  isHash ? `'sha256-${hash(parts[name], "base64")}'` : parts[name],
);
writeFileSync("dist/index.html", page);
const FILES = ["./", ...readdirSync("dist")];
const VERSION = hash(
  FILES.slice(1)
    .map((name) => hash(readFileSync(`dist/${name}`), "hex"))
    .join(),
  "hex",
).slice(0, 16);
writeFileSync("dist/offline.js", bundled("src/workers/offline.ts", { FILES, VERSION }, "iife"));
