// The worksheet form. src/teach/sheet_form.c gives it the blank sheet. It knows no rule, and only
// lays the student's entries out as the text of a sheet, for `wavefront mark` to read.

/**
 * A cell is its name, its label, and "A", "B", "X" for a wall, or "".
 * @typedef {{
 *   file: string, name: string, id: string, heading: string, title: string, note: string,
 *   lines: string[], table: string[], columns: number[], asksGoal: boolean,
 *   rows: {number: number, cells: [string, string, string][]}[],
 * }} Sheet
 */

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

const source = part("contents").textContent ?? "";
/** @type {Sheet} */
const sheet = JSON.parse(source);
const hasTable = sheet.table.length > 0;
const storageKey = `wavefront sheet ${[...source].reduce((hash, c) => (Math.imul(hash, 31) + c.charCodeAt(0)) | 0, 0)}`;

/** The inputs of the grid and of the table, by row. @type {HTMLInputElement[][]} */
const grid = [];
/** @type {HTMLInputElement[][]} */
const table = [];

/** @param {Element} parent @param {string} tag @param {string | number} text */
function add(parent, tag, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = String(text);
  return child;
}

/** @param {Element} row @param {object} properties */
function addInput(row, properties) {
  const input = add(row, "td").appendChild(document.createElement("input"));
  Object.assign(input, properties);
  return input;
}

function buildGrid() {
  const head = add(add(part("grid"), "thead"), "tr");
  const body = add(part("grid"), "tbody");
  add(head, "td");
  for (const column of sheet.columns) add(head, "th", column);
  for (const { number, cells } of sheet.rows) {
    const row = add(body, "tr");
    add(row, "th", number).setAttribute("scope", "row");
    grid.push(cells.map(([name, label, kind]) => {
      const isToFill = !hasTable && (kind === "" || kind === "A" || (kind === "B" && sheet.asksGoal));
      const input = addInput(row, {
        ariaLabel: `${name} ${kind === "X" ? "wall" : label}`,
        value: isToFill ? "" : label,
        pattern: "[0-9]*",
        title: isToFill ? "A whole number" : "",
        maxLength: 4,
        inputMode: "numeric",
        tabIndex: -1,
      });
      Object.assign(input.dataset, { name, label, ...(isToFill && { isToFill }) });
      Object.assign(input.parentElement?.dataset ?? {}, { kind }, isToFill && label ? { corner: label } : {});
      return input;
    }));
  }
  grid[0][0].tabIndex = 0;
}

/** @param {string} heading */
const holdsCells = (heading) => heading === "cell" || heading === "parent";

function addTableRow() {
  const row = add(part("table").lastElementChild ?? part("table"), "tr");
  const step = table.length + 1;
  add(row, "th", step).setAttribute("scope", "row");
  table.push(sheet.table.slice(1).map((heading) => addInput(row, {
    ariaLabel: `${heading} of step ${step}`,
    pattern: holdsCells(heading) ? String.raw`\s*(\p{L}|-|\(?\d+(\s*,\s*|\s+)\d+\)?)?\s*` : String.raw`\s*(\d+([.,]\d+)?)?\s*`,
    title: holdsCells(heading) ? "A cell, such as 3,4" : "A number, such as 2.41",
    maxLength: 12,
  })));
}

/** @param {HTMLInputElement[]} row */
const isFilled = (row) => row.some((input) => input.value.trim());

const pathCells = () => [...part("path").value.matchAll(/\d+\s*,\s*\d+/g)].map(([name]) => name.replace(/\s/g, ""));

function refresh() {
  const isTracing = hasTable || part("tracing").checked;
  const path = new Set(pathCells());
  part("grid").classList.toggle("tracing", isTracing);
  for (const input of grid.flat()) {
    input.readOnly = isTracing || !input.dataset.isToFill;
    input.parentElement?.classList.toggle("on-path", path.has(input.dataset.name ?? ""));
  }
  while (hasTable && (table.length < 8 || isFilled(table[table.length - 1]))) addTableRow();
}

/** Every input that holds the student's work, in a fixed order. */
function entries() {
  return [part("name"), part("id"), part("path"), ...grid.flat(), ...table.flat()];
}

function keep() {
  refresh();
  part("status").textContent = "";
  try {
    localStorage.setItem(storageKey, JSON.stringify(entries().map((input) => input.value)));
  } catch {
    part("status").textContent = "This browser cannot keep your work, so download it before you close the page.";
  }
}

function restore() {
  /** @type {string[]} */
  let values;
  try {
    values = JSON.parse(localStorage.getItem(storageKey) ?? "[]");
  } catch {
    return;
  }
  while (hasTable && entries().length < values.length) addTableRow();
  entries().forEach((input, i) => (input.value = values[i] ?? input.value));
}

/** Adds the cell to the path, or cuts the path off before it. @param {HTMLInputElement} input */
function toggleInPath(input) {
  const path = pathCells();
  const name = input.dataset.name ?? "";
  part("path").value = (path.includes(name) ? path.slice(0, path.indexOf(name)) : [...path, name]).join(" ");
  keep();
}

/** @param {KeyboardEvent} event @param {HTMLInputElement[][]} rows */
function move(event, rows) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const y = rows.findIndex((row) => row.includes(input));
  const x = rows[y].indexOf(input);
  /** @type {Record<string, HTMLInputElement | undefined>} */
  const targets = {
    ArrowLeft: rows[y][x - 1],
    ArrowRight: rows[y][x + 1],
    ArrowUp: rows[y - 1]?.[x],
    ArrowDown: rows[y + 1]?.[x],
    Enter: rows[y][x + 1] ?? rows[y + 1]?.[0],
  };
  if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  targets[event.key]?.focus();
}

/** @param {HTMLInputElement} input @param {number} column */
function tableWord(input, column) {
  const word = input.value.replace(/[()]/g, "").trim();
  return holdsCells(sheet.table[column + 1]) ? word.replace(/[\s,]+/, ",") : word.replace(",", ".");
}

function answerText() {
  const line = (/** @type {(string | number)[]} */ words) => words.map((word) => ` ${String(word || (word === 0 ? 0 : "_")).padStart(7)}`).join("");
  const gridWord = (/** @type {HTMLInputElement} */ input) =>
    input.dataset.isToFill ? input.dataset.label + input.value : input.dataset.label || ".";
  return [
    `Name: ${part("name").value.trim()}`,
    ...(part("id").value.trim() ? [`ID: ${part("id").value.trim()}`] : []),
    sheet.heading,
    "",
    `     ${line(sheet.columns)}`,
    ...grid.map((row, y) => `${String(sheet.rows[y].number).padStart(3)} |${line(row.map(gridWord))}`),
    "",
    ...(hasTable ? [line(sheet.table), ...table.filter(isFilled).map((row, y) => line([y + 1, ...row.map(tableWord)])), ""] : []),
    `Path: ${part("path").value.trim()}`,
    "",
  ].join("\n");
}

/** @param {Event} event */
function download(event) {
  event.preventDefault();
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(answerText())}`;
  Object.assign(document.createElement("a"), { download: `${sheet.file}.txt`, href }).click();
  part("status").textContent = `Downloaded ${sheet.file}.txt. Hand in that file.`;
}

function listen() {
  const inGrid = (/** @type {Event} */ event) => grid.flat().find((input) => input === event.target);
  part("form").addEventListener("input", keep);
  part("form").addEventListener("submit", download);
  part("form").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
  });
  part("table").addEventListener("keydown", (event) => move(event, table));
  part("table").addEventListener("focusin", (event) => /** @type {HTMLInputElement} */ (event.target).select());
  part("grid").addEventListener("keydown", (event) => {
    const input = inGrid(event);
    if (!input || event.key !== " ") return move(event, grid);
    event.preventDefault();
    toggleInPath(input);
  });
  /* The grid is one stop for the Tab key, at the cell that was last used. */
  part("grid").addEventListener("focusin", (event) => {
    for (const input of grid.flat()) input.tabIndex = input === event.target ? 0 : -1;
    if (!inGrid(event)?.readOnly) inGrid(event)?.select();
  });
  part("grid").addEventListener("click", (event) => {
    const input = inGrid(event);
    if (input && part("grid").classList.contains("tracing")) toggleInPath(input);
  });
  part("clear").addEventListener("click", () => {
    if (!confirm("Erase everything that you have entered?")) return;
    const own = [part("name"), part("id"), part("path"), ...table.flat()].filter((input) => !input.readOnly);
    for (const input of [...own, ...grid.flat().filter((cell) => cell.dataset.isToFill)]) input.value = "";
    keep();
  });
}

document.title = part("heading").textContent = sheet.title ? `${sheet.heading}: ${sheet.title}` : sheet.heading;
part("note").textContent = sheet.note;
part("instructions").textContent = sheet.lines.map((line) => line + (line.endsWith(".") ? "\n" : " ")).join("");
Object.assign(part("name"), { value: sheet.name, readOnly: sheet.name !== "" });
Object.assign(part("id"), { value: sheet.id, readOnly: sheet.name !== "" });
part("id-field").hidden = sheet.name !== "" && sheet.id === "";
part("modes").hidden = hasTable;
part("table-box").hidden = !hasTable;
buildGrid();
const headings = add(add(part("table"), "thead"), "tr");
for (const heading of sheet.table) add(headings, "th", heading);
add(part("table"), "tbody");
restore();
refresh();
listen();
