// The page and the command line are one program, and must agree.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import * as web from "./support.js";

afterEach(web.closePages);
after(web.finish);

const shipped = (folder, ending) =>
  readdirSync(folder).filter((name) => name.endsWith(ending)).map((name) => name.slice(0, -ending.length));
const rooms = shipped("maps", ".room");

function result(...words) {
  const { status, stdout } = web.attempt(...words, "--json");
  return status === 2 ? null : JSON.parse(stdout);
}

async function goToEnd(page) {
  await page.focus("#board");
  await web.press(page, "End");
}

test("every algorithm finds what `solve` finds, in every shipped room", async () => {
  const page = await web.openPage();
  const algorithms = await page.$$eval("#algorithm option", (options) => options.map((option) => option.value));
  let compared = 0;
  for (const room of rooms.filter((name) => !result("agents", name)?.agents)) {
    await web.enter(page, `example! ${room}`);
    for (const algorithm of algorithms) {
      const { status, steps, cost } = result("solve", room, "--algo", algorithm, "--summary") ?? {};
      await page.selectOption("#algorithm", algorithm);
      await goToEnd(page);
      const sentence = await page.textContent("#sentence");
      const context = `${room}, ${algorithm}: ${sentence}`;
      assert.equal(/reaches B|is at B|It took/.test(sentence), status === "found", context);
      if (status !== "found") continue;
      assert.match(await page.textContent("#progress"), new RegExp(` ${steps} of ${steps}$`), context);
      const shownCost = sentence.match(/cost of (\d+(\.\d+)?)/)?.[1];
      assert.ok(!shownCost || Math.abs(shownCost - cost) < 0.006, context);
      compared++;
    }
  }
  assert.ok(compared > 100);
});

test("the agents arrive as `agents` says, in every shipped room that they finish", async () => {
  const page = await web.openPage();
  const solved = rooms.map((room) => ({ room, ...result("agents", room) })).filter((run) => run.status === "solved");
  assert.ok(solved.length >= 5);
  for (const { room, makespan, sum_of_costs: cost } of solved) {
    await web.enter(page, `example! ${room}`);
    await goToEnd(page);
    await web.waitForText(page, "#sentence", new RegExp(`tick ${makespan}\\b.* ${cost}\\b`));
  }
});

test("every shipped room is saved byte for byte as the terminal saves it", async () => {
  const page = await web.openPage();
  for (const room of rooms) {
    await web.enter(page, `example! ${room}`);
    assert.equal(await web.savedRoom(page), web.wavefront("convert", room, "-"), room);
    /* Chromium drops a page's downloads after the tenth in a second. */
    await page.reload();
    await page.waitForSelector("#bar button");
  }
});

test("every shipped lesson plays to its end", async () => {
  const page = await web.openPage();
  for (const lesson of shipped("maps/lessons", ".lesson").filter((name) => name !== "tour")) {
    await web.enter(page, `lesson! ${lesson}`);
    await page.locator("#busy").waitFor({ state: "hidden" });
    await web.waitForText(page, "#slide", ", 1 of ");
    const count = Number((await page.textContent("#slide")).match(/\d+$/)[0]);
    for (let slide = 2; slide <= count; slide++) {
      await web.enter(page, `slide ${slide}`);
      await web.waitForText(page, "#slide", `, ${slide} of `);
      assert.equal(await page.textContent("#message"), "", `${lesson}, slide ${slide}`);
    }
  }
});
