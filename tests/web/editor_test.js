// Drawing, stepping and the controls, by key, mouse and finger.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as web from "./support.js";

afterEach(web.closePages);
after(web.finish);

const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

test("the page is one file of at most 2 MB", () => {
  assert.ok(statSync(web.builtPage).size <= 2e6);
});

test("the terminal's keys draw a room and step its wave", async () => {
  const page = await web.openPage();
  await web.enter(page, "new 5x3");
  await web.enter(page, "goto 0,0");
  await web.press(page, "a ArrowRight ArrowRight x ArrowDown x ArrowUp ArrowRight ArrowRight b Home . .");
  await web.waitForText(page, "[aria-live] #sentence", "the number 3");
  assert.ok(await page.locator("#code [aria-current]").count() > 0);
  await web.press(page, "End");
  await web.waitForText(page, "#sentence", "reaches B in 4 steps");
  assert.deepEqual(await web.savedRows(page), ["A.X.B", "..X..", "....."]);
});

test("a mouse draws, erases, places the ends and plays", async () => {
  const page = await web.openPage();
  await web.enter(page, "new 5x3");
  const at = (x, y) => web.placeOf(page, [x, y], [5, 3]);
  const click = async (x, y, options) => page.mouse.click(...Object.values(await at(x, y)), options);
  const [from, to] = [await at(2, 0), await at(2, 2)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await click(2, 1, { button: "right" });
  await page.click("text=Place A");
  await click(0, 0);
  await page.click("text=Place B");
  await click(4, 2);
  await page.selectOption("#algorithm", "astar");
  await page.click('#player [data-event="run first"]');
  await page.click('#player [data-event="run step"]');
  await web.waitForText(page, "#table", /f/);
  await page.click('#player [data-event="run play"]');
  await web.waitForText(page, "#sentence", "at a cost of 4.83");
  assert.deepEqual(await web.savedRows(page), ["A.X..", ".....", "..X.B"]);
});

test("an arm is posed by key and by mouse, and follows its path", async () => {
  const page = await web.openPage();
  await web.enter(page, "example arm");
  await web.press(page, "Tab Shift+ArrowRight Shift+ArrowRight");
  await web.waitForText(page, "#cell", "(90,30) is blocked, because the arm hits the wall at (8,5)");
  const board = await page.locator("#board").boundingBox();
  await page.mouse.click(board.x + 0.9 * board.width, board.y + 0.55 * board.height);
  await web.waitForText(page, "#cell", /^\([23]\d\d,1\d\d\) is/);
  await web.press(page, "b End");
  await web.waitForText(page, "#sentence", "The arm reaches B");
  assert.match(await web.savedRoom(page), /goal: [23]\d\ddeg,1\d\ddeg/);
});

test("a finger draws on a phone, where nothing is wider than the screen", async () => {
  const page = await web.openPage(phone);
  await web.enter(page, "new 5x3");
  await page.tap('[data-event="run start"]');
  await web.waitForText(page, "#badge", "WHERE?");
  await page.touchscreen.tap(...Object.values(await web.placeOf(page, [0, 2], [5, 3])));
  const touches = await page.context().newCDPSession(page);
  const [from, to] = [await web.placeOf(page, [1, 1], [5, 3]), await web.placeOf(page, [3, 1], [5, 3])];
  await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(await web.savedRows(page), [".....", ".XXX.", "A...."]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const [pixels, points] = await page.$eval("#board", (board) => [board.width, board.clientWidth]);
  assert.equal(pixels, 2 * points);
});

test("the slider and the menu's search work", async () => {
  const page = await web.openPage();
  await page.locator("#slider").fill("7");
  await web.waitForText(page, "#progress", "ring 8 of 24");
  await page.focus("#board");
  await web.press(page, "/ a * Enter");
  await web.waitForText(page, "#heading", "A*");
});

test("the Tab key is never trapped on the board", async () => {
  const page = await web.openPage();
  await web.enter(page, "example crossing");
  for (let presses = 0; await page.$eval("#board", (board) => board === document.activeElement); presses++) {
    assert.ok(presses < 50);
    await web.press(page, "Tab");
  }
});

test("practice checks an answer that is typed into its field", async () => {
  const page = await web.openPage();
  await web.chooseFromMenu(page, "Learn", "Practise");
  await web.enter(page, "goto 15,1");
  await page.fill("#answer", "7");
  await web.press(page, "Enter");
  await web.waitForText(page, "#words", "(15,1) is 3, not 7");
});

test("it works inside a course page's frame", async () => {
  const course = web.write("course.html",
    `<link rel="icon" href="data:,"><iframe src="${pathToFileURL(web.builtPage)}" width="900" height="560"></iframe>`);
  const frame = (await web.openFile(course)).frameLocator("iframe");
  await frame.locator('#player [data-event="run last"]').click();
  await web.waitForText(frame, "#sentence", "reaches B in 22 steps");
});

test("long work leaves the page alive, and Escape stops it", async () => {
  const page = await web.openPage();
  web.wavefront("generate", "rooms", "--size", "200x200", "-o", "large.room");
  web.wavefront("convert", "large.room", "crowded.room", "-n", "3000");
  await page.setInputFiles("#chooser", `${web.scratch}/crowded.room`);
  await web.waitForText(page, "#rules", "3000 agents");
  await web.enter(page, "best");
  await web.waitForText(page, "#hints", "stop");
  await web.press(page, "Escape");
  await web.enter(page, "example! sample");
  await web.press(page, "End");
  await web.waitForText(page, "#sentence", "reaches B in 22 steps");
});

for (const [name, options] of Object.entries({ light: {}, dark: { colorScheme: "dark" }, phone })) {
  test(`axe finds no violation: ${name}`, async () => {
    const page = await web.openPage(options);
    const screens = [". . .", "F2", "Escape N", "ArrowDown ArrowDown ArrowDown Enter . . .", "?", "Escape o", "Escape s"];
    for (const keys of screens) {
      await web.press(page, keys);
      assert.deepEqual(await web.accessibilityViolations(page), [], keys);
    }
    await web.press(page, "Escape");
    for (const command of ["example! doorway", "lesson! wave"]) {
      await web.enter(page, command);
      assert.deepEqual(await web.accessibilityViolations(page), [], command);
    }
  });
}
