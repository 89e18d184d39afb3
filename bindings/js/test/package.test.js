// The package as its users get it: packed, installed in an empty folder, and beside the command line.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { buildSync } from "esbuild";

import { openSite } from "../../../web/test/browser.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const SCRAMBLE = "U2 R' F2 R U' F R2 F' U R' U'";
const SHEET = join(ROOT, "examples/sheet.md");

const folder = mkdtempSync(join(tmpdir(), "fewest-"));
after(() => rmSync(folder, { recursive: true }));
const run = (program, words, cwd = folder) => execFileSync(program, words, { cwd, encoding: "utf8" });
const write = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
const packed = run("npm", ["pack", "--silent", "--pack-destination", folder], join(ROOT, "bindings/js")).trim();
write("package.json", '{"type": "module"}');
run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${packed}`]);
if (process.env.FEWEST_PROGRAM === undefined) run("cargo", ["build", "--quiet"], ROOT);
const fewest = await import(pathToFileURL(write("all.js", 'export * from "fewest";')));

/** The command line's objects. An underscore stands for a space. */
function printed(words, input = "") {
  const { stdout } = spawnSync(
    process.env.FEWEST_PROGRAM ?? join(ROOT, "target/debug/fewest"),
    [...words.split(" ").map((word) => word.replaceAll("_", " ")), "--json"],
    { input, encoding: "utf8" },
  );
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("each function gives the command line's JSON", () => {
  const [cube, sheet] = [SCRAMBLE.replaceAll(" ", "_"), readFileSync(SHEET)];
  const { algs, summary } = fewest.checkSheet(sheet);
  for (const [answer, words, input] of [
    [fewest.solve(SCRAMBLE, { metric: "qtm", steps: true }), `cube solve ${cube} --metric qtm --steps`],
    [fewest.solve(SCRAMBLE, { goal: "layer", extra: 0 }), `cube solve ${cube} --goal layer --all`],
    [
      fewest.solve("R U R'", { moves: ["R", "U"], pattern: "????".repeat(5) + "BBBB" }),
      `cube solve R_U_R' --moves R,U --pattern ${"????".repeat(5)}BBBB`,
    ],
    [fewest.solve("WWOYGBGRGRYRRWYBGYOBOOWB", { stickers: true }), "cube solve --stickers WWOYGBGRGRYRRWYBGYOBOOWB"],
    [
      fewest.scramble({ count: 3, seed: 2n ** 64n - 1n, distance: [5, 6] }),
      "cube scramble --count 3 --seed 18446744073709551615 --distance 5..6",
    ],
    [fewest.scramble({ count: 3, seed: 7, case: "cll" }), "cube scramble --count 3 --seed 7 --case cll"],
    [fewest.scramble({ seed: 0, sheet, first: 2 }), `cube scramble --seed 0 --sheet ${SHEET} --first 2`],
    [
      fewest.analyze(SCRAMBLE, { case: ["oll", "pbl"], bottom: "white", top: 2 }),
      `cube analyze ${cube} --case oll,pbl --bottom white --top 2`,
    ],
    [fewest.analyze(SCRAMBLE, { sheet: String(sheet) }), `cube analyze ${cube} --sheet ${SHEET}`],
    [fewest.algs("eg1/h", { rank: "htm", longest: 9 }), "cube algs eg1/h --rank htm --longest 9"],
    [fewest.algs({ like: "R2 F2 R2" }, { top: 2 }), "cube algs --like R2_F2_R2 --top 2"],
    [fewest.check("F R U R' U' F'"), "cube check F_R_U_R'_U'_F'"],
    [[...algs, { summary }], `cube check --file ${SHEET}`],
    [fewest.numbers.solve([3, 3n, "3"], "17 1967 1983"), "numbers solve --from 3,3,3 --to 17,1967,1983"],
    [fewest.numbers.reach([3, 3, 3], 1983), "numbers reach 1983 --from 3,3,3"],
    [fewest.numbers.history([17, 1967, 1983]), "numbers history 17,1967,1983"],
    [fewest.judge("zoj3180", "2 1 1 2 1 1 1 3 3 5 3 3 3"), "judge zoj3180", "2 1 1 2 1 1 1 3 3 5 3 3 3"],
  ]) {
    assert.deepEqual([answer].flat(), printed(words, input), words);
  }
});

test("what is refused is thrown as an Error with a kind, and what is assumed is noted", () => {
  for (const [call, kind] of [
    [() => fewest.solve("R M"), "middle-layer"],
    [() => fewest.solve("WWWG WRRR GRGG YYYY OOOO BBBB", { stickers: true }), "twisted-corner"],
    [() => fewest.solve(7), "usage"],
    [() => fewest.solve("R", { metrik: "qtm" }), "usage"],
    [() => fewest.solve("R", { metric: "stm" }), "bad-option"],
    [() => fewest.scramble({ count: -1 }), "usage"],
    [() => fewest.scramble({ count: 1e7 }), "limit"],
    [() => fewest.algs(null), "usage"],
    [() => fewest.checkSheet(new Uint8Array([80, 75, 3, 4, 0])), "not-text"],
    [() => fewest.numbers.reach([2, 2, 2], 2 ** 60), "usage"],
    [() => fewest.judge("number-game", "1 2"), "missing-data"],
  ]) {
    assert.throws(call, (error) => error instanceof Error && error.kind === kind, String(call));
  }
  assert.throws(() => fewest.solve("R Q"), {
    message: printed("cube solve R_Q")[0].error.message,
    place: ["R ", "Q", ""],
  });
  const notes = [];
  assert.equal(fewest.solve("r u", { onNote: (note) => notes.push(note) }).solution, "U' R'");
  assert.match(notes.join(), /lower case/);
  assert.equal(fewest.numbers.reach([2, 3, 4], 720720720720720721n, { timeLimit: 0 }).proven, false);
});

test("it works through require, in bundles and from a script tag, and its types hold", async () => {
  assert.equal(
    run("node", ["--input-type=commonjs", "--no-warnings", "-p", 'require("fewest").solve("R").solution']),
    "R'\n",
  );
  const source = write(
    "app.ts",
    'import { solve } from "fewest";\nconst solution: string = solve("R U F", { metric: "htm" }).solution;\ndocument.title = solution;',
  );
  run(join(ROOT, "node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", source]);
  const [bundle] = buildSync({ entryPoints: [source], bundle: true, write: false }).outputFiles;
  const script = readFileSync(join(folder, "node_modules/fewest/dist/fewest.js"), "utf8");
  assert.ok(bundle.text.length < script.length / 4, "a bundle leaves out the modules that it doesn't use");
  const server = write("server.js", 'import { solve } from "fewest";\nconsole.log(solve("R").solution);');
  const outfile = join(folder, "elsewhere/deeper/server.cjs");
  buildSync({ entryPoints: [server], bundle: true, platform: "node", outfile });
  assert.equal(run("node", [outfile]), "R'\n");
  const site = await openSite();
  after(site.close);
  const page = await site.browser.newPage();
  for (const content of [bundle.text, script]) await page.addScriptTag({ content });
  assert.deepEqual(
    [await page.title(), await page.evaluate('fewest.check("R2 F2 R2").case')],
    ["F' U' R'", "pbl/diag-diag"],
  );
});

test("the manual's example prints what it says", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/javascript.md"), "utf8"));
  const expected = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
  assert.equal(run("node", [write("example.js", example)]), expected);
});
