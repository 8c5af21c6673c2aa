// Shows the state that src/web/controls.c describes. Text only ever becomes text nodes.
// An element with `data-event` sends that event to the program when it is clicked.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function input(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {(Node | string)[]} children
 */
function make(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/** @param {string} id @param {string} text */
function showText(id, text = "") {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * Makes a parent's children like the new ones. Nodes that are kept need not be styled and laid out again.
 * @param {Element} parent @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) {
      parent.append(node);
    } else if (old.nodeName !== node.nodeName) {
      old.replaceWith(node);
    } else if (!(old instanceof Element && node instanceof Element)) {
      if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    } else {
      for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patchChildren(old, [...node.childNodes]);
    }
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @type {Map<string, string>} */
const shownLists = new Map();

/**
 * Rebuilds a list if it has changed, and keeps the focus at the same place in it.
 * @param {string} id @param {Item[] | undefined} items
 * @param {(item: Item, index: number) => Node} build
 */
function showList(id, items, build) {
  const signature = JSON.stringify(items ?? []);
  if (shownLists.get(id) === signature) return;
  shownLists.set(id, signature);
  const list = element(id);
  const focused = [...list.children].findIndex((child) => child === document.activeElement);
  patchChildren(list, (items ?? []).map(build));
  if (focused >= 0) {
    /** @type {HTMLElement} */ (list.children[focused] ?? element("board")).focus();
  }
}

/** @param {Item} item */
function swatch(item) {
  return make("i", { class: item.shape ?? "square", style: `--colour: ${cssColour(item.colour ?? 0)}` });
}

/** @param {Item} item */
function tooltip(item) {
  return item.key ? `${item.help} (${item.key})` : item.help;
}

/** @param {string} name */
function icon(name) {
  return /** @type {HTMLTemplateElement} */ (element("icons")).content
    .querySelector(`[data-icon="${name}"]`)?.cloneNode(true) ?? "";
}

/** @param {Item} item */
function toolButton(item) {
  const attributes = { "data-event": `run ${item.line}`, title: tooltip(item), "aria-pressed": !!item.ticked };
  return make("button", attributes, icon(item.line ?? ""), make("span", {}, item.label));
}

/** @param {Item} item */
function playerButton(item) {
  const attributes = { "data-event": `run ${item.line}`, title: tooltip(item), "aria-label": item.label };
  return make("button", attributes, icon(item.line ?? ""), item.line === "play" ? icon("pause") : "");
}

/** A hint with several keys, such as "a b", is pressed as its first. @param {Item} item */
function hintButton(item) {
  const key = item.key?.split(" ")[0] ?? "";
  const isKey = /^(.|[A-Z][a-z]+(-.+)?|F\d+)$/.test(key);
  const attributes = isKey ? { type: "button", "data-event": `hint ${key}` } : {};
  return make(isKey ? "button" : "span", attributes, make("kbd", {}, item.key ?? ""), ` ${item.label}`);
}

/** @param {Item} item @param {number} index */
function menuItem(item, index) {
  if (!item.label) return make("hr", {});
  const attributes = {
    role: item.ticked ? "menuitemcheckbox" : "menuitem",
    "aria-checked": item.ticked ? true : undefined,
    "aria-disabled": item.disabled ? true : undefined,
    "aria-haspopup": item.opens ? "menu" : undefined,
    "data-chosen": item.chosen,
    "data-event": `pick ${index}`,
    title: item.help,
    tabindex: item.chosen ? 0 : -1,
  };
  return make("button", attributes, make("span", {}, item.label), make("small", {}, item.help ?? ""),
    item.key ? make("kbd", {}, item.key) : "");
}

/** @param {Item} item */
function paragraph(item) {
  const runs = item.label.split("\n").map((run, index) => (index % 2 ? make("b", {}, run) : run));
  const attributes = { "data-marker": item.key || undefined, class: item.shape, style: `--level: ${item.level}` };
  return make("p", attributes, ...runs, item.shape && !item.label ? " " : "");
}

/** @param {Item} row @param {number} index */
function tableRow(row, index) {
  const words = row.label.trim().split(/ +/);
  return make("tr", {}, ...words.map((word, column) =>
    make(index === 0 ? "th" : "td", {}, column === 0 && index > 0 ? swatch(row) : "", word)));
}

/** @param {HTMLElement} list */
function focusChosen(list) {
  const chosen = list.querySelector('[data-chosen="1"]');
  if (chosen instanceof HTMLElement && chosen !== document.activeElement) chosen.focus();
}

/** @param {State} state */
function showMenu(state) {
  const popup = element("popup");
  const isOpen = state.query !== undefined;
  const wasOpen = !popup.hidden;
  showList("bar", state.bar, (item, index) =>
    make("button", { "data-event": `bar ${index}`, "aria-haspopup": "menu", "aria-expanded": !!item.chosen }, item.label));
  popup.hidden = !isOpen;
  if (!isOpen) {
    if (wasOpen) element("board").focus({ preventScroll: true });
    return;
  }
  popup.classList.toggle("explains", !!state.explains);
  showText("query", state.query);
  showText("explanation", state.notice);
  showList("menu", state.menu, menuItem);
  const title = /** @type {HTMLElement} */ (element("bar").querySelector('[aria-expanded="true"]'));
  popup.style.left = `${Math.max(0, Math.min(title.offsetLeft, innerWidth - popup.offsetWidth - 4))}px`;
  focusChosen(element("menu"));
}

/** @param {State} state */
function showDialog(state) {
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
  const isNew = !dialog.open || element("dialog-title").textContent !== state.dialogTitle;
  if (state.dialogTitle === undefined) {
    if (dialog.open) {
      dialog.close();
      element("board").focus({ preventScroll: true });
    }
    return;
  }
  showText("dialog-title", state.dialogTitle);
  showText("dialog-text", state.dialogText);
  showText("dialog-message", state.message);
  showList("dialog-keys", state.dialogKeys, (row) =>
    row.key ? make("p", {}, make("kbd", {}, row.key), row.label) : make("h3", {}, row.label));
  showList("dialog-items", state.dialogItems, (item, index) =>
    item.label
      ? make("button", { type: "button", "data-event": `pick ${index}`, "data-chosen": item.chosen },
        item.key ? `${item.label}: ${item.key}` : item.label)
      : make("hr", {}));
  showList("dialog-hints", state.hints, hintButton);
  input("field").hidden = state.field === undefined;
  if (!dialog.open) dialog.showModal();
  if (isNew && state.field !== undefined) {
    input("field").value = state.field;
    input("field").focus();
    input("field").select();
  } else if (isNew) {
    dialog.focus();
  }
  focusChosen(element("dialog-items"));
}

/** @param {State} state */
function showPlayer(state) {
  const slider = input("slider");
  showList("tools", state.tools, toolButton);
  for (const end of /** @type {const} */ (["start", "goal"])) {
    const letter = element("tools").querySelector(`[data-icon="${end}"] text`);
    if (letter && letter.textContent !== state[end]) letter.textContent = state[end] ?? "";
  }
  showList("player", state.player, playerButton);
  showText("algorithm-label", state.algorithmLabel);
  showList("algorithm", state.algorithms, (item) =>
    make("option", { value: item.key }, item.label));
  const algorithm = state.algorithms?.find((item) => item.chosen)?.key ?? "";
  if (input("algorithm").value !== algorithm) input("algorithm").value = algorithm;
  if (slider.max !== String(state.lastFrame)) slider.max = String(state.lastFrame);
  if (slider.valueAsNumber !== state.frame) slider.valueAsNumber = state.frame;
  slider.setAttribute("aria-valuetext", state.progress || String(state.frame));
  showText("progress", state.progress);
  element("practice").hidden = !state.takesAnswer;
}

/** @param {State} state */
function showWords(state) {
  showText("name", state.name);
  showText("unsaved", state.unsaved);
  showText("rules", state.rules);
  showText("slide", state.slide);
  showText("sentence", state.sentence);
  showText("notice", state.query === undefined ? state.notice : "");
  showText("message", state.message);
  showText("badge", state.badge);
  showText("heading", state.heading);
  showText("list-heading", state.listHeading);
  showText("list", state.list);
  showText("cell", state.cell);
  element("notice").classList.toggle("warning", !!state.noticeWarns);
  element("message").classList.toggle("warning", !!state.messageWarns);
  showList("caption", state.caption, paragraph);
  showList("code", state.code, (item) => make("li", { "aria-current": item.chosen ? "step" : undefined }, item.label));
  showList("table", state.table, tableRow);
  showList("legend", state.legend, (item) => make("li", {}, swatch(item), item.label));
  if (!state.takesKeys) showList("hints", state.hints, hintButton);
}

/** @param {State} state */
function showState(state) {
  const flags = {
    dark: !state.isLight,
    playing: state.isPlaying,
    panel: state.hasPanel && state.heading !== "",
    lesson: state.caption,
    slides: state.slide,
    "text-alone": state.isTextAlone,
    modal: state.isModal,
    blank: state.isBlank,
  };
  for (const [name, isOn] of Object.entries(flags)) document.documentElement.classList.toggle(name, !!isOn);
  const title = `${state.slide || state.name} – wavefront`;
  if (document.title !== title) document.title = title;
  element("stage").style.setProperty("--aspect", String(state.aspect));
  element("busy").hidden = true;
  showPlayer(state);
  showWords(state);
  showMenu(state);
  showDialog(state);
}
