// The built site on a local port, and a real Chromium to open it in.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { context } from "esbuild";
import { chromium } from "playwright-core";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));

function findChromium() {
  const names = ["chromium", "google-chrome", "chromium-browser"];
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (found === undefined) throw new Error("Chromium is not on the PATH; install it, or name it in CHROMIUM");
  return found;
}

export async function openSite() {
  const server = await context({});
  const { port } = await server.serve({ servedir: DIST, host: "127.0.0.1", port: 0 });
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  const close = () => Promise.all([browser.close(), server.dispose()]);
  return { url: `http://127.0.0.1:${port}/`, browser, close };
}

export function compressedSize() {
  return readdirSync(DIST).reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
}
