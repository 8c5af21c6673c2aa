// From `sheet --html`, through typing and downloading, to `mark`.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import * as web from "./support.js";

afterEach(web.closePages);
after(web.finish);

const cell = (name) => `#grid [data-name="${name}"]`;

/** The first sheet of a key: the words of its grid, of its table, and of its path. */
function readKey(folder) {
  const lines = web.read(`${folder}/key.txt`).split("\n");
  const own = lines.slice(0, lines.findIndex((line) => line.startsWith("Path:")) + 1);
  const words = (line) => line.trim().split(/ +/);
  return {
    grid: own.filter((line) => line.includes("|")).map((line) => words(line.split("|")[1])),
    table: own.filter((line) => /^ +\d+ +\d+,\d+/.test(line)).map((line) => words(line).slice(1)),
    path: words(own.at(-1)).slice(1),
  };
}

/** Downloads and marks the answer. Returns its ID, its status, that of its path, and the marks lost. */
async function handIn(page, folder) {
  const { name, bytes } = await web.downloaded(page, () => page.click("text=Download my answers"));
  web.write(`${folder}-in/${name}`, bytes);
  const [answer] = JSON.parse(web.attempt("mark", folder, `${folder}-in`, "--json").stdout).answers;
  return [answer.id, answer.status, answer.path, answer.out_of - answer.marks];
}

test("a wave is typed with the arrow keys, survives a reload, and is marked", async () => {
  web.write("names.csv", "Name,ID\nAda Lovelace,1815\nAlan Turing,1912\n");
  web.wavefront("sheet", "--names", "names.csv", "--html", "--y-axis", "up", "--goal-value", "0", "-o", "wave");
  const key = readKey("wave");
  const page = await web.openFile(`${web.scratch}/wave/html/ada-lovelace.html`);
  await page.locator("#grid input").first().click();
  for (const row of key.grid) {
    for (const word of row) {
      await page.keyboard.type(word.replace(/\D/g, ""));
      await web.press(page, "ArrowRight");
    }
    await web.press(page, `ArrowDown${" ArrowLeft".repeat(row.length)}`);
  }
  await page.reload();
  await page.check("#tracing");
  for (const name of key.path) await page.click(cell(name));
  assert.deepEqual(await web.accessibilityViolations(page), []);
  assert.deepEqual(await handIn(page, "wave"), ["1815", "right", "right", 0]);
});

test("an A* table grows as it is filled in, and a slip costs a mark", async () => {
  web.wavefront("sheet", "exam", "--algo", "astar", "--html", "-o", "astar");
  const key = readKey("astar");
  const page = await web.openFile(`${web.scratch}/astar/sheet.html`, { colorScheme: "dark" });
  await page.fill("#name", "Grace Hopper");
  await page.fill("#id", "1906");
  await page.locator("#table input").first().click();
  for (const word of key.table.flat()) {
    await page.keyboard.type(word.replace(",", " ").replace(".", ","));
    await web.press(page, "Enter");
  }
  await page.reload();
  for (const name of key.path) await page.click(cell(name));
  assert.deepEqual(await web.accessibilityViolations(page), []);
  assert.deepEqual(await handIn(page, "astar"), ["1906", "right", "right", 0]);
  await page.fill('[aria-label="h of step 2"]', "99");
  assert.deepEqual(await handIn(page, "astar"), ["1906", "wrong", "right", 1]);
});

test("an entry that could not be read is refused before the download", async () => {
  web.wavefront("sheet", "sample", "--html", "-o", "plain");
  const page = await web.openFile(`${web.scratch}/plain/sheet.html`);
  await page.fill("#name", "Grace Hopper");
  await page.fill(cell("3,3"), "1 2");
  await page.click("text=Download my answers");
  assert.equal(await page.evaluate(() => document.activeElement.dataset.name), "3,3");
  assert.equal(await page.textContent("#status"), "");
});

test("the form is small, and holds nothing that depends on the answer", () => {
  web.wavefront("generate", "rooms", "--size", "60x60", "-o", "largest.room");
  web.wavefront("sheet", "largest.room", "--algo", "astar", "--html", "-o", "largest");
  const form = web.read("largest/sheet.html");
  assert.ok(Buffer.byteLength(form) < 100000);
  const contents = JSON.parse(form.match(/id="contents">(.*)/)[1]);
  assert.deepEqual(contents.table, ["step", "cell", "g", "h", "f", "parent"]);
  assert.ok(contents.rows.every((row) => row.cells.every(([, label]) => /^[ABX]?$/.test(label))));
});

test("a sheet's title stays text, and every form of it says how to hand it in", async () => {
  const title = "</script><b>Week 1</b>";
  web.wavefront("sheet", "sample", "--html", "--title", title, "-o", "titled");
  const page = await web.openFile(`${web.scratch}/titled/sheet.html`);
  await web.waitForText(page, "h1", title);
  await web.waitForText(page, "form", "To hand in");
  assert.match(web.read("titled/sheet.txt"), /To hand in, fill in this sheet's web page/);
  assert.doesNotMatch(web.read("titled/key.txt"), /To hand in/);
});
