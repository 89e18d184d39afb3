// The first solve, with the import, and later ones, beside cubing.js. Each round is a new process.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { scramble, solve } from "fewest";

const ROUNDS = 7;
// The peer is installed apart, since nothing else needs it.
const cwd = fileURLToPath(new URL("../../../target/cubing", import.meta.url));
mkdirSync(cwd, { recursive: true });
writeFileSync(`${cwd}/package.json`, "{}");
execFileSync("npm", ["install", "--silent", "--no-audit", "--no-fund", "cubing@0.63.4"], { cwd });

const SOLVERS = {
  fewest: `const { solve } = await import("fewest"); const answer = (moves) => solve(moves).solution;`,
  "cubing.js": `const [{ experimentalSolve2x2x2 }, { cube2x2x2 }] = await Promise.all([import("cubing/search"), import("cubing/puzzles")]);
    const start = (await cube2x2x2.kpuzzle()).defaultPattern();
    const answer = async (moves) => String(await experimentalSolve2x2x2(start.applyAlg(moves)));`,
};
const scrambles = scramble({ count: 201, seed: 1 }).map((one) => one.scramble);
const program = (solver) => `const times = [performance.now()], answers = []; ${solver}
  for (const moves of ${JSON.stringify(scrambles)}) answers.push(await answer(moves)), times.push(performance.now());
  console.log(JSON.stringify([times[1] - times[0], (times[201] - times[1]) / 200, answers])); process.exit();`;

const rounds = Object.fromEntries(Object.keys(SOLVERS).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, solver] of Object.entries(SOLVERS)) {
    writeFileSync(`${cwd}/round.mjs`, program(solver));
    const [first, later, answers] = JSON.parse(
      execFileSync("node", ["round.mjs"], { cwd, encoding: "utf8" }).trim().split("\n").at(-1),
    );
    assert.ok(answers.every((answer, index) => solve(`${scrambles[index]} ${answer}`).length === 0));
    rounds[name].push([first, later]);
  }
}
for (const [name, times] of Object.entries(rounds)) {
  const [first, later] = [0, 1].map((which) => times.map((pair) => pair[which]).sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(
    `${name.padEnd(10)} import and first solve ${first.toFixed(1)} ms, the next 200 ${later.toFixed(3)} ms each`,
  );
}
