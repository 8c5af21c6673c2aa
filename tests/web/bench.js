// The page's figures in docs/benchmarks.md. Usage: node tests/web/bench.js [PUBLIC_MAPS]
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import * as web from "./support.js";

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
const report = (name, times) =>
  console.log(`${name}: median ${quantile(times, 0.5).toFixed(1)} ms, slowest ${quantile(times, 1).toFixed(1)} ms`);

function slowed(rate) {
  return async (page) => {
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    await page.addInitScript(() => new MutationObserver((changes, observer) => {
      if (!document.querySelector("#bar button")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => (window.firstPicture = performance.now())));
    }).observe(document, { childList: true, subtree: true }));
  };
}

/**
 * Times each key, from its event until the canvas has been drawn on, the page is laid out, and no
 * work is left. The keys before the last of a group only prepare it.
 */
function timeKeys(page, groups) {
  return page.evaluate(async (groups) => {
    const board = document.getElementById("board");
    const press = (key) => board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const times = [];
    for (const keys of groups) {
      keys.slice(0, -1).forEach(press);
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)));
      const start = performance.now();
      press(keys.at(-1));
      while (!document.getElementById("sentence").textContent || !document.getElementById("busy").hidden) {
        await new Promise((done) => setTimeout(done));
      }
      board.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, groups);
}

const repeat = (count, keys) => Array.from({ length: count }, () => keys);

async function timeClassroom(rate) {
  const starts = [];
  for (let i = 0; i < 7; i++) {
    const page = await web.openPage({ prepare: slowed(rate) });
    starts.push(await (await page.waitForFunction(() => window.firstPicture)).jsonValue());
    await web.closePages();
  }
  report(`first picture, slowed ${rate} times`, starts);
  for (const algorithm of ["wave", "astar"]) {
    const page = await web.openPage({ prepare: slowed(rate) });
    await web.enter(page, `set algo ${algorithm}`);
    report(`a step of ${algorithm}, slowed ${rate} times`, await timeKeys(page, repeat(40, ["."])));
    await web.press(page, "End");
    report(`a wall with ${algorithm}, slowed ${rate} times`, await timeKeys(page, repeat(40, ["x"])));
    await web.closePages();
  }
}

async function timeLargeRoom() {
  web.wavefront("generate", "rooms", "--size", "512x512", "-o", "large.room");
  const { path } = JSON.parse(web.wavefront("solve", "large.room", "--json"));
  const page = await web.openPage();
  await page.setInputFiles("#chooser", `${web.scratch}/large.room`);
  await web.waitForText(page, "#name", "512x512");
  await web.press(page, "End");
  await web.waitForText(page, "#sentence", "reaches B");
  const times = [];
  for (let i = 1; i <= 20; i++) {
    await web.enter(page, `goto ${path[Math.floor((i * path.length) / 21)]}`);
    times.push(...(await timeKeys(page, repeat(2, ["x"]))));
  }
  report("a wall on the path of a 512x512 room", times);
  await web.closePages();
}

/** Joins CommonJS modules into a script that defines `load(path)`. */
function bundle(...folders) {
  const paths = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  const modules = paths.filter((path) => path.endsWith(".js")).map((path) => {
    const resolved = (name) => (name === "heap" ? "node_modules/heap/lib/heap" : normalize(join(dirname(path), name)));
    const source = readFileSync(path, "utf8").replace(/require\('(.*?)'\)/g, (_, name) => `load("${resolved(name)}.js")`);
    return `"${path}": function (module, exports) {\n${source}\n}`;
  });
  return `const modules = {${modules}}, loaded = {};
    function load(path) {
      if (!loaded[path]) modules[path]((loaded[path] = { exports: {} }), loaded[path].exports);
      return loaded[path].exports;
    }`;
}

/* global load, startProgram */
async function raceInPage([map, rows]) {
  const ours = await startProgram({ noInitialRun: true });
  ours.FS.writeFile("map", map);
  if (!ours._bench_load()) throw new Error("the map was not read");
  const PF = load("node_modules/pathfinding/src/PathFinding.js");
  const grid = new PF.Grid(map.trim().split(/\r?\n/).slice(4).map((row) => [...row].map((cell) => Number(!".GS".includes(cell)))));
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile });
  const total = { ours: 0, cloning: 0, theirs: 0 };
  const timed = (name, work) => {
    const start = performance.now();
    const result = work();
    total[name] += performance.now() - start;
    return result;
  };
  for (const [...ends] of rows) {
    const listed = ends.pop();
    const copy = timed("cloning", () => grid.clone());
    const lengths = [timed("ours", () => ours._bench_plan(...ends)), PF.Util.pathLength(timed("theirs", () => finder.findPath(...ends, copy)))];
    if (lengths.some((length) => Math.abs(length - listed) > 0.01)) throw new Error(`${lengths} is not ${listed}`);
  }
  return total;
}

async function racePathFinding(folder) {
  execFileSync("make", ["-s", "-C", "build", "page", "PAGE_TARGET=page/astar.js"]);
  const page = await web.openFile(web.write("race.html", '<link rel="icon" href="data:,">'));
  await page.addScriptTag({ path: "build/page/astar.js" });
  await page.addScriptTag({ content: bundle("node_modules/pathfinding/src", "node_modules/heap/lib") });
  for (const name of ["den520d", "lak203d", "8room_000", "random512-10-0"]) {
    const path = join(folder, "movingai", `${name}.map`);
    const rows = readFileSync(`${path}.scen`, "utf8").trim().split(/\r?\n/).slice(1)
      .map((line) => line.split(/\s+/).slice(4).map(Number)).filter((row, i) => i % 10 === 0 && row[4] > 0);
    const { ours, theirs, cloning } = await page.evaluate(raceInPage, [readFileSync(path, "utf8"), rows]);
    const each = (time) => `${(time / rows.length).toFixed(2)} ms`;
    console.log(`${name}, ${rows.length} rows: ours ${each(ours)}, PathFinding.js ${each(theirs)} ` +
      `(${(theirs / ours).toFixed(1)} times), and its copy of the grid ${each(cloning)}`);
  }
}

await timeClassroom(1);
await timeClassroom(4);
await timeLargeRoom();
if (process.argv[2]) await racePathFinding(process.argv[2]);
else console.log("The race with PathFinding.js is skipped, since no folder of public maps is given.");
await web.finish();
