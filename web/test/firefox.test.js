import { pageTests, press, SCRAMBLED, shows } from "./browser.js";

const onPage = pageTests("firefox");

onPage("the main paths work in Firefox", `#stickers=${SCRAMBLED.replace("W", "?")}`, {}, async (page) => {
  await shows(page, "#verdict", "1 sticker left");
  await page.locator("#net button").first().click();
  await press(page, "Turn →");
  await press(page, "Number game");
  await shows(page, "#outcome", "130 moves");
  await page.reload();
  await press(page, "Pocket cube");
  await shows(page, "#words", "Move 2 of 3");
  await press(page, "Analyse");
  await shows(page, "#solutions", "a skip");
  await press(page, "Algorithms");
  await shows(page, "#listed", "R U R' U R U2 R'");
  await press(page, "Train");
  await page.locator("#timer[aria-disabled=false]").waitFor();
  for (let times = 0; times < 2; times++) await page.keyboard.press("Space");
  await shows(page, "#tried h3", "cll/sune/");
  await press(page, "Contest");
  await page.fill("#input", `1 ${[1, 2, 3, 4, 5, 6].map((color) => `${color} `.repeat(4)).join("")}`);
  await shows(page, "#answers", "YES");
});
