// From opening a link to its solution, each time in a browser profile with nothing cached.

import assert from "node:assert/strict";

import { compressedSize, openSite } from "./browser.js";

const ROUNDS = 15;
const CASES = [
  { name: "baseline: the icon alone", path: "icon.svg", selector: "svg", text: "" },
  {
    name: "a scramble at distance 11",
    path: "#scramble=U+F+U2+F+R'+F+U2+F+U2+R+U",
    selector: "#verdict p",
    text: "11 moves",
  },
  {
    name: "a first layer in qtm",
    path: "#scramble=R+U+F&metric=qtm&goal=layer",
    selector: "#verdict p",
    text: "2 moves",
  },
  { name: "the number game", path: "#from=3,3,3&reach=1983", selector: "#outcome p", text: "15 moves" },
];

/** Runs in the page: the time from the start of navigation until a frame with the answer is drawn. */
function watchFor(selector) {
  window.answered = new Promise((resolve) => {
    new MutationObserver(() => {
      const found = document.querySelector(selector);
      if (found) requestAnimationFrame(() => setTimeout(() => resolve([performance.now(), found.textContent])));
    }).observe(document, { childList: true, subtree: true });
  });
}

const site = await openSite();
const times = CASES.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, { path, selector, text }] of CASES.entries()) {
    const page = await site.browser.newPage();
    await page.addInitScript(watchFor, selector);
    // A new profile is busy starting its processes, which is no part of opening a link.
    await page.waitForTimeout(1500);
    await page.goto(site.url + path, { waitUntil: "commit" });
    const [time, shown] = await page.evaluate(() => window.answered);
    assert.ok(shown.includes(text), shown);
    times[index].push(time);
    await page.close();
  }
}
await site.close();

CASES.forEach(({ name }, index) => {
  const median = times[index].sort((a, b) => a - b)[ROUNDS >> 1];
  console.log(`${name.padEnd(30)} ${median.toFixed(0).padStart(4)} ms`);
});
console.log(`${"the whole site, gzipped".padEnd(30)} ${(compressedSize() / 1024).toFixed(0).padStart(4)} KiB`);
