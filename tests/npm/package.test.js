// The packed file, installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer } from "vite";

import { afterMoves } from "../../bench/lib/board.js";
import { serveSite } from "../../scripts/lib/site.js";

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PACKED = inCheckout("target/slidestar.tgz");
const JUDGE = "2,3,4/1,5,0/7,6,8";
/** Korf and Felner's board 2, whose proof takes far longer than any test. */
const HARD = "16 5 1 12 6 24 17 9 2 22 4 10 13 18 19 20 0 23 7 21 15 11 8 3 14";

const project = mkdtempSync(join(tmpdir(), "slidestar-user-"));
const write = (name, text) => writeFileSync(join(project, name), text);
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8", timeout: 60_000 });
let solve, check, shuffle;

before(async () => {
  write("package.json", '{ "type": "module", "private": true }');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", PACKED);
  ({ solve, check, shuffle } = await import(pathToFileURL(join(project, "node_modules/slidestar/index.js"))));
});

after(() => rmSync(project, { recursive: true }));

test("it weighs at most 350 kB, and has no dependencies", () => {
  assert.ok(statSync(PACKED).size <= 350_000, `${statSync(PACKED).size} bytes`);
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(join(project, "package-lock.json"))).packages), ["", "node_modules/slidestar"]);
});

test("the manual's program prints what it says, and ends by itself", () => {
  const [, program] = readFileSync(inCheckout("docs/javascript.md"), "utf8").match(/```js\n(.*?)```/s);
  write("manual.js", program);
  assert.equal(run("node", "manual.js"), [...program.matchAll(/\/\/ (.*\n)/g)].map(([, line]) => line).join(""));
});

test("a board may be text, an array or rows, and its route reaches the goal", async () => {
  const cells = [2, 3, 4, 1, 5, 0, 7, 6, 8];
  for (const board of [JUDGE, cells, Uint8Array.from(cells), [cells.slice(0, 3), cells.slice(3, 6), cells.slice(6)]]) {
    const { moves, ...answer } = await solve(board);
    assert.deepEqual([answer.board, answer.length, answer.optimal], [JUDGE, 19, true]);
    assert.deepEqual(afterMoves({ columns: 3, rows: 3, cells }, moves).cells, [1, 2, 3, 4, 5, 6, 7, 8, 0]);
  }
});

test("the rules hold for every function", async () => {
  assert.equal((await solve("1,2,3/4,5,6/0,7,8", { metric: "pushes" })).length, 1);
  assert.equal((await solve([["a", "a"], [0, "b"]], { goal: [["a", "a"], ["b", 0]] })).moves, "r");
  assert.equal((await solve("2,0,3/4,5,6", { parked: 1 })).moves, "l");
  assert.deepEqual((await solve("2,1,3/4,5,6/7,8,0")).swap.toSorted(), [1, 2]);
  const verdict = await check("1,2,3/4,5,6/0,7,8", "rdr", { notation: "blank" });
  assert.deepEqual([verdict.illegal_move, verdict.reached, verdict.shortest], [2, "1,2,3/4,5,6/7,0,8", 2]);
  const dealt = await shuffle({ size: "3x3", goal: "spiral", distance: 12 });
  assert.deepEqual(await shuffle({ size: "3x3", goal: "spiral", distance: 12, seed: dealt.seed }), dealt);
  assert.equal((await solve(dealt.board, { goal: dealt.goal })).length, 12);
});

test("bad input rejects with its cause, and the next call is answered", async () => {
  await assert.rejects(solve("1,2,3/4,5,5/7,8,0"), { name: "Error", message: /5 appears twice/ });
  await assert.rejects(solve(JUDGE, { metric: "steps" }), /metric.*pushes/);
  await assert.rejects(solve(JUDGE, { timeLimit: -1 }), /time limit/);
  await assert.rejects(solve(JUDGE, { timelimit: 1 }), /no option timelimit/);
  await assert.rejects(solve([1, 2, NaN, 3]), /NaN is not a tile/);
  await assert.rejects(check(JUDGE), /needs its moves/);
  await assert.rejects(shuffle({ distance: 3, difficulty: "easy" }), /not both/);
  await assert.rejects(check(JUDGE, "sideways"), /sideways/);
  await assert.rejects(shuffle({ size: "3x3", distance: 99 }), /31/);
  assert.equal((await solve(JUDGE)).length, 19);
});

test("a long search reports its routes, lets others run, and ends when it is aborted", async () => {
  const [stop, routes] = [new AbortController(), []];
  const endless = solve(HARD, { goal: "blank-first", timeLimit: Infinity, signal: stop.signal, onRoute: (route) => routes.push(route) });
  assert.equal((await solve(JUDGE)).length, 19);
  assert.ok(routes.every((route) => route.lower_bound < 92), "the short call waited for the long one");
  const timed = await solve(HARD, { goal: "blank-first", timeLimit: 0.3 });
  assert.ok(!timed.optimal && timed.lower_bound <= 96 && timed.length >= 96);
  stop.abort();
  await assert.rejects(endless, { name: "AbortError" });
  assert.ok(routes.length > 1 && routes.at(-1).length < routes[0].length);
  await assert.rejects(solve(JUDGE, { signal: stop.signal }), { name: "AbortError" });
});

test("its types accept a right program and refuse a wrong one", () => {
  const typeCheck = (line) => {
    write("typed.ts", `import { solve } from "slidestar";\nconst answer = await solve([1, 2, 0, 3]);\n${line}\n`);
    return run(inCheckout("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
  };
  typeCheck("if (answer.solvable) answer.moves.toUpperCase();");
  assert.throws(() => typeCheck("answer.moves.toUpperCase();"), ({ stdout }) => stdout.includes("'moves' does not exist"));
});

test("it solves in a plain page, and in a Vite project with no configuration", async (context) => {
  const script = (from) => `<script type="module">import { solve } from "${from}"; document.title = (await solve("${JUDGE}")).length;</script>`;
  write("plain.html", script("./node_modules/slidestar/index.js"));
  write("index.html", script("slidestar"));
  await build({ root: project, logLevel: "error" });
  const developing = await (await createServer({ root: project, logLevel: "error", server: { host: "127.0.0.1" } })).listen();
  const [plain, built] = await Promise.all([serveSite(project), serveSite(join(project, "dist"))]);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  context.after(() => Promise.all([browser.close(), developing.close(), plain.stop(), built.stop()]));
  for (const address of [`${plain.address}plain.html`, built.address, developing.resolvedUrls.local[0]]) {
    const page = await browser.newPage();
    await page.goto(address);
    await page.waitForFunction(() => document.title);
    assert.equal(await page.title(), "19", address);
  }
});
