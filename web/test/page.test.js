import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { compressedSize, openSite } from "./browser.js";

/** The cube after R U F. */
const SCRAMBLED = "WWOYGBGRGRYRRWYBGYOBOOWB";
const SOLVED = "WWWWRRRRGGGGYYYYOOOOBBBB";
const NAMES = { W: "white", R: "red", G: "green", Y: "yellow", O: "orange", B: "blue" };

let site;
before(async () => (site = await openSite()));
after(() => site.close());

/** A test on a fresh page, which must raise no error and ask nothing of another host. */
function onPage(name, hash, options, body) {
  test(name, async () => {
    const page = await site.browser.newPage(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
    await page.goto(site.url + hash);
    await page.locator("#net button").first().waitFor({ state: "attached" });
    await body(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const shows = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
const hashOf = (page) => page.evaluate(() => location.hash);
const press = (page, name) => page.getByRole("button", { name }).click();

/** Each sticker of the 3-D cube, by where it is on the screen. */
function drawn(page) {
  return page.$$eval("#stage .sticker", (stickers) =>
    stickers.map((sticker) => {
      const { x, y, width, height } = sticker.getBoundingClientRect();
      return {
        symbol: sticker.textContent,
        x: Math.round(x + width / 2 + scrollX),
        y: Math.round(y + height / 2 + scrollY),
      };
    }),
  );
}

onPage("a painted cube is solved, and the solution replays both ways", "", {}, async (page) => {
  for (const [symbol, name] of Object.entries(NAMES)) {
    await page.getByRole("radio", { name }).check();
    for (const place of [...SCRAMBLED].flatMap((other, place) => (other === symbol ? [place] : []))) {
      await page.locator("#net button").nth(place).click();
    }
    if (symbol === "W") await shows(page, "#verdict", "20 stickers left");
  }
  assert.equal(await page.textContent("#solution"), "F' U' R'");
  assert.deepEqual(await page.locator(".count").allTextContents(), Array(6).fill("4/4"));
  assert.equal(await hashOf(page), `#stickers=${SCRAMBLED}`);
  const start = await drawn(page);
  for (const face of ["front", "top", "right"]) {
    await shows(page, "#words", `turn the ${face} face counterclockwise`);
    await press(page, "Turn");
  }
  await shows(page, "#words", "Done");
  const end = await drawn(page);
  for (let step = 0; step < 3; step++) await press(page, "← Back");
  await shows(page, "#words", "Move 1 of 3");
  await page.waitForFunction(() => document.getAnimations().length === 0);
  assert.deepEqual(await drawn(page), start);
  await page.fill("#scramble", SOLVED);
  await shows(page, "#verdict", "solved already");
  assert.deepEqual(
    (await drawn(page)).map(({ symbol }) => symbol),
    end.map(({ symbol }) => symbol),
  );
});

onPage(
  "each spin ends with every sticker where the library puts it",
  "#scramble=U+F+U2+F+R'+F+U2+F+U2+R+U",
  {},
  async (page) => {
    for (let step = 1; step <= 11; step++) {
      await shows(page, "#words", `Move ${step} of 11`);
      await page.evaluate(() => {
        document.getElementById("next").click();
        for (const spin of document.getAnimations()) {
          spin.pause();
          spin.currentTime = spin.effect.getTiming().duration - 1;
        }
      });
      const spun = await drawn(page);
      await page.evaluate(() => Promise.all(document.getAnimations().map((spin) => (spin.finish(), spin.finished))));
      await shows(page, "#words", step < 11 ? `Move ${step + 1} of 11` : "Done");
      for (const { symbol, x, y } of await drawn(page)) {
        assert.ok(
          spun.some((other) => other.symbol === symbol && Math.hypot(other.x - x, other.y - y) < 3),
          `move ${step}`,
        );
      }
    }
  },
);

onPage("the keyboard alone can paint and play", "", { reducedMotion: "reduce" }, async (page) => {
  await page.locator("#net button").first().focus();
  await page.keyboard.type("wg");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("woy gyob gryr gbgr oowb rwyb".replaceAll(" ", ""));
  assert.equal(await page.textContent("#solution"), "F' U' R'");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Delete");
  assert.equal(await hashOf(page), "#stickers=WWOYGBGRGRYRR%3FYBGYOBOOWB");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Turn" }).press("Enter");
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await press(page, "Play all");
  await shows(page, "#words", "Done");
});

onPage("a twisted corner is marked and explained", "#stickers=WWWG+WRRR+GRGG+YYYY+OOOO+BBBB", {}, async (page) => {
  await shows(page, ".problem", "Twist the top-front-right corner counterclockwise");
  const marked = await page.$$eval("#net button", (all) =>
    all.flatMap((one, place) => (one.matches(".suspect") ? [place] : [])),
  );
  assert.deepEqual(marked, [3, 4, 9]);
  assert.equal(await page.isVisible("#player"), false);
});

onPage("a link carries the scramble, the metric and the goal", "#scramble=R2+U+F", {}, async (page) => {
  await shows(page, "#verdict", "3 moves");
  await page.selectOption("#metric", "qtm");
  await shows(page, "#verdict", "4 moves");
  await page.selectOption("#goal", "layer");
  assert.equal(await hashOf(page), "#scramble=R2+U+F&metric=qtm&goal=layer");
  await page.reload();
  await shows(page, "#verdict", /2 moves.*layer ends up at the/);
  await press(page, "Random scramble");
  assert.equal((await page.inputValue("#scramble")).split(" ").length, 11);
  await page.goto(`${site.url}#stickers=${encodeURIComponent("1313 2222 3🟥3🟥 🟥6🟥6 5555 1616")}`);
  await shows(page, "#solution", "R'");
});

onPage(
  "going back restores a painted cube that was typed over",
  `#stickers=${SCRAMBLED}&goal=corner`,
  {},
  async (page) => {
    await shows(page, "#verdict", "no goal “corner”");
    await page.locator("#scramble").pressSequentially("R U");
    await shows(page, "#verdict", "2 moves");
    await page.goBack();
    await shows(page, "#solution", "F' U' R'");
  },
);

onPage("what comes from the address stays text", "#scramble=R+<img+src=x+onerror=alert(1)>", {}, async (page) => {
  await shows(page, ".problem", "<img src=x");
  await page.goto(`${site.url}#stickers=${encodeURIComponent("<b>x".repeat(6))}`);
  await shows(page, ".problem", "4 stickers");
  await page.goto(`${site.url}#from=<img>,3,3&to=1,2,3`);
  await shows(page, "#outcome .problem", "<img> is not a whole number");
  assert.equal(await page.locator("main img, main b").count(), 0);
});

onPage("the number game gives a play or a reason", "#from=3,3,3&to=17,1967,1983", {}, async (page) => {
  await shows(page, "#outcome", "130 moves, the fewest possible");
  assert.equal(await page.textContent(".runs"), "middle ×7, smallest ×2, middle ×121");
  await page.fill("#from", "2 2 2");
  await press(page, "Find the fewest moves");
  await shows(page, "#outcome", "gcd(16, 1966, 1982) = 2");
  assert.equal(await hashOf(page), "#from=2,2,2&to=17,1967,1983");
  await page.goto(`${site.url}#from=3,3,3&reach=1983`);
  await shows(page, "#outcome", "15 moves, the fewest possible");
  await page.fill("#target", "9");
  await press(page, "Pocket cube");
  await press(page, "Number game");
  await shows(page, "#outcome", "3 moves, the fewest possible");
});

onPage(
  "a long search can be cancelled, and its play is not called the fewest",
  "#from=2,2,2&reach=1000000000000000000",
  {},
  async (page) => {
    await shows(page, "#outcome", "Unproven");
    const ended = page.workers()[0].waitForEvent("close");
    await press(page, "Cancel");
    await ended;
    assert.match(await page.textContent("#outcome"), /^Unproven(?!.*fewest)/);
  },
);

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
onPage(
  "a phone can paint, and nothing is wider than it",
  `#stickers=${SCRAMBLED.replace("W", "?")}`,
  PHONE,
  async (page) => {
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await page.locator("#net button").first().tap();
    await press(page, "See the solution");
    assert.ok((await page.locator("#solution").boundingBox()).y < 640);
    assert.equal(await page.textContent("#solution"), "F' U' R'");
    assert.equal(await width(), 320);
    await page.goto(`${site.url}#from=2,2,2&to=2,${"1".repeat(90)}1,${"1".repeat(90)}2`);
    await shows(page, "#outcome", "fewest possible");
    assert.equal(await width(), 320);
  },
);

test("the site is at most 250 KiB compressed", () => {
  assert.ok(compressedSize() <= 250 * 1024, `${compressedSize()} bytes`);
});
