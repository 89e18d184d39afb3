// The built site on a local port, and a real browser to open it in.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

/** The cube after R U F. */
export const SCRAMBLED = "WWOYGBGRGRYRRWYBGYOBOOWB";
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" };

export function find(variable, ...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find((path) => existsSync(path));
  if (found === undefined) throw new Error(`${names[0]} is not on the PATH; install it, or name it in ${variable}`);
  return found;
}

/** A test may set `site.alter`, which gets each file's name and contents and may delay, change or refuse them. */
export async function serve() {
  const site = { alter: undefined, sent: [] };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://site").pathname.slice(1) || "index.html";
    try {
      const file = readFileSync(join(DIST, name));
      const body = (await site.alter?.(name, file)) ?? file;
      site.sent.push(body);
      response.writeHead(200, { "content-type": TYPES[extname(name)], "cache-control": "no-store" }).end(body);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => (server.closeAllConnections(), server.close());
  const compressed = () => site.sent.reduce((sum, body) => sum + gzipSync(body).length, 0);
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/`, close, compressed });
}

export async function openSite() {
  const [site, executablePath] = [await serve(), find("CHROMIUM", "chromium", "google-chrome", "chromium-browser")];
  const [browser, stop] = [
    await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] }),
    site.close,
  ];
  return Object.assign(site, { browser, close: () => (stop(), browser.close()) });
}

/** Gives a way to write a test on a fresh page, which must raise no error and ask nothing of another host. */
export function pageTests() {
  let site;
  before(async () => (site = await openSite()));
  after(() => site.close());
  return (name, hash, { alter, init, ...options }, body) =>
    test(name, async () => {
      Object.assign(site, { alter, sent: [] });
      const context = await site.browser.newContext(options);
      const [page, faults] = [await context.newPage(), []];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (message) =>
          message.type() !== "error" || /ERR_EMPTY_RESPONSE/.test(message.text()) || faults.push(message.text()),
      );
      page.on(
        "request",
        (request) =>
          /^(data|blob):/.test(request.url()) || request.url().startsWith(site.url) || faults.push(request.url()),
      );
      if (init) await page.addInitScript(init);
      await page.goto(site.url + hash);
      await body(page, site);
      assert.deepEqual(faults, []);
      await context.close();
    });
}

export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
export const hashOf = (page) => page.evaluate(() => location.hash);
export const press = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).click();
export const give = (page, selector, name, text) =>
  page.setInputFiles(selector, { name, mimeType: "text/plain", buffer: Buffer.from(text) });
