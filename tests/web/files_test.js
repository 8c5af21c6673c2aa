// Opening, saving, reloading and links, and the pages that a teacher makes.
import assert from "node:assert/strict";
import { copyFileSync, existsSync } from "node:fs";
import { spawnSync } from "node:child_process";
import { after, afterEach, test } from "node:test";
import * as web from "./support.js";

afterEach(web.closePages);
after(web.finish);

const grid = "A.X\n..B\n";
const markup = `</script><img src=x onerror="document.title='run'"> & <!--`;

function deliver(page, kind, name, text) {
  return page.evaluate(([kind, name, text]) => {
    const data = new DataTransfer();
    if (name) data.items.add(new File([text], name));
    else data.setData("text/plain", text);
    document.body.dispatchEvent(kind === "drop"
      ? new DragEvent("drop", { dataTransfer: data, bubbles: true })
      : new ClipboardEvent("paste", { clipboardData: data, bubbles: true }));
  }, [kind, name, text]);
}

async function reload(page) {
  await page.reload();
  await page.waitForSelector("#bar button");
}

test("a room opens by the chooser, a drop and a paste", async () => {
  const page = await web.openPage();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), web.chooseFromMenu(page, "Room", "Open a file")]);
  await chooser.setFiles(web.write("mine.room", `\uFEFF${grid.replaceAll("\n", "\r\n")}`));
  await web.waitForText(page, "#name", "mine.room");
  assert.deepEqual(await web.savedRows(page), ["A.X", "..B"]);
  await deliver(page, "drop", "grid.csv", "0,1\n1,0\n0,0\n");
  await web.waitForText(page, "#name", "grid.csv");
  assert.deepEqual(await web.savedRows(page), [".X", "X.", ".."]);
  await deliver(page, "paste", "", "B..\nXXA\n");
  assert.deepEqual(await web.savedRows(page), ["B..", "XXA"]);
});

test("a lesson opens with the rooms that are chosen with it, and survives a reload", async () => {
  const page = await web.openPage();
  await page.setInputFiles("#chooser", [web.write("own.room", grid), web.write("own.lesson", ":open own.room\nOne.\n\n:last\nTwo.\n")]);
  await web.waitForText(page, "#caption", "One.");
  await web.press(page, "Enter");
  await reload(page);
  await web.waitForText(page, "#caption", "Two.");
  await web.waitForText(page, "#sentence", "reaches B in 2 steps");
});

test("a key acts at once after a dialog has closed on a slide without a board", async () => {
  const page = await web.openPage();
  await web.press(page, ":");
  await page.fill("#field", "lesson bugs");
  await page.evaluate(() => {
    document.getElementById("dialog-form").requestSubmit();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  });
  await web.waitForText(page, "#slide", ", 2 of ");
});

test("two tabs each keep their own work", async () => {
  const first = await web.openPage();
  const second = await first.context().newPage();
  first.on("dialog", (dialog) => dialog.accept());
  await second.goto(first.url());
  await second.waitForSelector("#bar button");
  await deliver(first, "paste", "", "A.B\n...\n");
  await first.waitForFunction(() => Object.values(localStorage).join().includes("A.B"));
  await deliver(second, "paste", "", "B..A\n....\n");
  await first.waitForFunction(() => Object.values(localStorage).join().includes("B..A"));
  await reload(first);
  assert.deepEqual(await web.savedRows(first), ["A.B", "..."]);
});

test("a ROS map is refused with the way to convert it", async () => {
  const page = await web.openPage();
  await deliver(page, "drop", "map.yaml", "image: map.pgm\nresolution: 0.05\n");
  await web.waitForText(page, "#message", "wavefront convert");
});

test("a bad file is named, and the room stays", async () => {
  const page = await web.openPage();
  await deliver(page, "drop", "bad.room", "wavefront room 1\nA..\n.B\n");
  await web.waitForText(page, "#message", /bad\.room:3.*this row has 2 cells/);
  assert.equal(await web.savedRoom(page), web.wavefront("convert", "sample", "-"));
});

test("unsaved work and its step survive a reload, and a bad link", async () => {
  const page = await web.openPage();
  await web.press(page, "x Home . . .");
  const progress = await page.textContent("#progress");
  await reload(page);
  await web.waitForText(page, "#unsaved", "unsaved");
  await web.waitForText(page, "#progress", progress);
  await page.goto(`${page.url()}#room=eJzLTc0t`);
  await web.waitForText(page, "#message", /link is damaged/);
  await web.waitForText(page, "#progress", progress);
  assert.equal((await web.savedRows(page))[4][7], "X");
});

test("a link holds the room, its algorithm and its step", async () => {
  const page = await web.openPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.selectOption("#algorithm", "astar");
  await page.focus("#board");
  await web.press(page, "x Home . . . . .");
  const sentence = await page.textContent("#sentence");
  await web.chooseFromMenu(page, "Room", "Copy link");
  await web.waitForText(page, "#message", "Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await web.openPage({ hash: new URL(link).hash });
  await web.waitForText(other, "#sentence", sentence);
  assert.equal(await web.savedRoom(other), await web.savedRoom(page));
});

test("a picture is a PNG", async () => {
  const page = await web.openPage();
  const { name, bytes } = await web.downloaded(page, () => web.enter(page, "picture wave.png"));
  assert.equal(name, "wave.png");
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  assert.ok(bytes.readUInt32BE(16) > 600);
});

test("a teacher's lesson has its rooms inside, live slides, and text that stays text", async () => {
  web.write("course/rooms/a.csv", "0,0,0\n0,0,0\n");
  web.write("course/week.lesson", `title: ${markup}\n# the answer is seven\n\n:open rooms/a.csv\n:start 0,0\n:goal 2,0\n${markup}\n\n:last\n{B} is **{wave 2}**.\n\`\`\`\n  # code\n\`\`\`\n`);
  web.wavefront("lesson", "course/week.lesson", "walker", "--goal-value", "0", "-o", "week.html");
  assert.ok(!web.read("week.html").includes("the answer is seven"));
  const page = await web.openPage({}, `${web.scratch}/week.html`);
  await web.waitForText(page, "#caption", markup);
  assert.ok((await page.title()).startsWith(markup));
  await web.press(page, "Enter");
  await web.waitForText(page, "#caption", "B is 0.");
  assert.deepEqual(await page.locator("#caption b, #caption .code").allTextContents(), ["0", "  # code"]);
  await web.waitForText(page, "#sentence", "reaches B in 2 steps");
  for (const y of [0, 1]) await page.mouse.click(...Object.values(await web.placeOf(page, [1, y], [3, 2])));
  await web.waitForText(page, "#words", /cut A off|no path/i);
});

test("a teacher's room opens as it is, or as an exercise", async () => {
  web.write("titled.room", `wavefront room 1\ntitle: ${markup}\n${grid}`);
  web.wavefront("convert", "titled.room", "room.html");
  const page = await web.openPage({}, `${web.scratch}/room.html`);
  await web.waitForText(page, "#name", markup);
  assert.equal(await web.savedRoom(page), web.wavefront("convert", "titled.room", "-"));
  web.wavefront("convert", "titled.room", "room.html", "--practice");
  await (await web.openPage({}, `${web.scratch}/room.html`)).locator("#answer").waitFor();
  assert.ok(!existsSync(`${web.scratch}/room.html~`));
});

test("a page never replaces another file unnoticed", () => {
  web.write("index.html", "<p>My course");
  assert.match(web.attempt("convert", "sample", "index.html").stderr, /--force replaces it/);
  web.wavefront("lesson", "wave", "-o", "index.html");
  assert.equal(web.read("index.html~"), "<p>My course");
  assert.match(web.attempt("lesson", "wave", "-o", web.builtPage).stderr, /choose another name/);
});

test("a program without the page says how to get it", (context) => {
  copyFileSync(web.program, `${web.scratch}/wavefront`);
  const { status, stderr } = spawnSync("./wavefront", ["convert", "sample", "x.html"], { cwd: web.scratch, encoding: "utf8" });
  if (existsSync("/usr/local/share/wavefront/wavefront.html")) return context.skip("a page is installed");
  assert.equal(status, 2);
  assert.match(stderr, /bootstrap web/);
});
