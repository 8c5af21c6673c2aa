// The page in Debian's Chromium, driven as a user would, and the command line to compare it with.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const program = resolve("build/wavefront");
export const builtPage = resolve("build/wavefront.html");
export const scratch = mkdtempSync(join(tmpdir(), "wavefront-web-"));

export function wavefront(...words) {
  return execFileSync(program, words, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

let browser;

/** Closes the pages of one test. None of them may have had an error or used the network. */
export async function closePages() {
  const contexts = browser?.contexts() ?? [];
  const faults = contexts.flatMap((context) => context.pages()).flatMap((page) => page.faults ?? []);
  await Promise.all(contexts.map((context) => context.close()));
  assert.deepEqual(faults.map((fault) => fault.slice(0, 200)), []);
}

export async function finish() {
  await browser?.close();
  rmSync(scratch, { recursive: true });
}

/** Opens a file in a new profile. `page.faults` collects its errors and its network requests. */
export async function openFile(path, options = {}) {
  browser ??= await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  });
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.faults.push(message.text()));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || page.faults.push(request.url()));
  await options.prepare?.(page);
  await page.goto(pathToFileURL(path).href + (options.hash ?? ""));
  return page;
}

export async function openPage(options = {}, path = builtPage) {
  const page = await openFile(path, options);
  await page.waitForSelector("#bar button");
  return page;
}

export async function waitForText(page, selector, text) {
  try {
    await page.locator(selector).filter({ hasText: text }).first().waitFor({ state: "attached" });
  } catch {
    assert.fail(`expected ${text} in ${selector}: ${await page.locator(selector).allTextContents()}`);
  }
}

/** Presses keys, named as in Playwright and separated by spaces. */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Types a command at the prompt. */
export async function enter(page, command) {
  await page.keyboard.press(":");
  await page.fill("#field", command);
  await page.keyboard.press("Enter");
}

/** The middle of a cell, found from the bounds of what is opaque on the board. */
export function placeOf(page, [x, y], [columns, rows]) {
  return page.evaluate(([x, y, columns, rows]) => {
    const board = document.getElementById("board");
    const { data, width, height } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    const isOpaque = (x, y) => x >= 0 && x < width && y >= 0 && y < height && data[4 * (y * width + x) + 3] === 255;
    let [left, top] = [width >> 1, height >> 1];
    let [right, bottom] = [left, top];
    while (isOpaque(left - 1, height >> 1)) left--;
    while (isOpaque(right, height >> 1)) right++;
    while (isOpaque(width >> 1, top - 1)) top--;
    while (isOpaque(width >> 1, bottom)) bottom++;
    const box = board.getBoundingClientRect();
    return {
      x: box.x + (left + ((x + 0.5) * (right - left)) / columns) / devicePixelRatio,
      y: box.y + (top + ((y + 0.5) * (bottom - top)) / rows) / devicePixelRatio,
    };
  }, [x, y, columns, rows]);
}

/** Returns the name and the bytes of the file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function accessibilityViolations(page) {
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const { violations } = await page.evaluate("axe.run()");
  return violations.map((violation) => `${violation.id}: ${violation.nodes.map((node) => node.target)}`);
}

/** Like `wavefront`, for a subcommand that may exit with 1 or 2. */
export function attempt(...words) {
  return spawnSync(program, words, { cwd: scratch, encoding: "utf8" });
}

export function write(name, contents) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export function read(name) {
  return readFileSync(join(scratch, name), "utf8");
}

/** The room's file, as the page saves it. */
export async function savedRoom(page) {
  return (await downloaded(page, () => enter(page, "saveas! copy.room"))).bytes.toString();
}

/** The rows of that file, without their spaces. */
export async function savedRows(page) {
  return (await savedRoom(page)).split("\n").filter((line) => /^[.XAB ]+$/.test(line)).map((row) => row.replaceAll(" ", ""));
}

export async function chooseFromMenu(page, menu, item) {
  await page.locator("#bar button", { hasText: menu }).click();
  await page.locator("#menu button span", { hasText: item }).first().click();
}
