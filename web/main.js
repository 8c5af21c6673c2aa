// Starts the program, turns what the user does into its events, and serves its requests.

const board = /** @type {HTMLCanvasElement} */ (element("board"));
const painter = new Painter(board);

/** What src/web/page.h asks for, apart from drawing. */
class Host {
  constructor() {
    /** @type {string[]} */
    this.events = [];
    /** Resumes the program, while it waits. @type {(() => void) | null} */
    this.wake = null;
    this.cancelTimer = () => {};
    /** @type {Record<string, unknown>} */
    this.next = {};
    this.record = this.next;
    /** @type {State | null} */
    this.state = null;
    /** @type {Files | null} */
    this.files = null;
    /** The texts of the small files that were opened, which a lesson needs after a reload. @type {Record<string, string>} */
    this.opened = {};
    this.store = new Store("");
    this.isKept = true;
    this.hasWarned = false;
  }

  /** @param {string} event */
  send(event) {
    this.events.push(event);
    if (element("busy").hidden) this.resume();
  }

  resume() {
    const wake = this.wake;
    this.wake = null;
    this.cancelTimer();
    wake?.();
  }

  /** An animation follows the screen's frames. Work must go on in a hidden tab, which has none. @param {number} seconds @param {() => void} wake */
  wait(seconds, wake) {
    this.wake = wake;
    if (this.events.length > 0 || seconds <= 0) {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => this.resume();
      channel.port2.postMessage(null);
      this.cancelTimer = () => channel.port1.close();
    } else if (seconds < 0.02) {
      const frame = requestAnimationFrame(() => this.resume());
      this.cancelTimer = () => cancelAnimationFrame(frame);
    } else if (seconds < Infinity) {
      const timer = setTimeout(() => this.resume(), 1000 * seconds);
      this.cancelTimer = () => clearTimeout(timer);
    }
  }

  nextEvent() {
    return this.events.shift();
  }

  wantsStop() {
    const stops = this.events.some((event) => /^(key|hint) Esc$/.test(event));
    if (stops) this.events = this.events.filter((event) => event.startsWith("size"));
    return stops;
  }

  /** @param {string} list */
  begin(list) {
    this.record = {};
    /** @type {unknown[]} */ (this.next[list] ??= []).push(this.record);
  }

  end() {
    this.record = this.next;
  }

  /** @param {string} key @param {string | number} value */
  put(key, value) {
    this.record[key] = value;
  }

  show() {
    this.state = /** @type {State} */ (/** @type {unknown} */ (this.next));
    this.record = this.next = {};
    showState(this.state);
  }

  /** @param {string} words @param {string} stopLabel @param {number} done */
  showProgress(words, stopLabel, done) {
    /** @type {HTMLDialogElement} */ (element("dialog")).close();
    element("busy").hidden = false;
    showText("busy-words", words);
    showText("busy-stop", stopLabel);
    if (done < 0) element("busy-bar").removeAttribute("value");
    else element("busy-bar").setAttribute("value", String(done));
  }

  /** @param {string} path */
  download(path) {
    offerDownload(path.split("/").pop() ?? path, new Blob([this.files?.readFile(path) ?? ""]));
  }

  /** @param {string} name */
  downloadPicture(name) {
    painter.context.canvas.toBlob((blob) => blob && offerDownload(name, blob));
  }

  chooseFile() {
    input("chooser").click();
  }

  /** @param {string} session empty if the room is too large to keep */
  keep(session) {
    const files = session.startsWith("part ") ? this.opened : {};
    this.isKept = session !== "" && this.store.save({ session, files });
    if (this.isKept || this.hasWarned || !this.state?.unsaved) return;
    this.hasWarned = true;
    this.send("report not-kept");
  }

  /** @param {string} session */
  async copyLink(session) {
    const link = location.href.split("#")[0] + (await encodeLink(session));
    try {
      await navigator.clipboard.writeText(link);
      this.send("report copied");
    } catch {
      /* A frame is usually not given the clipboard, but may still copy in the older way. */
      const fill = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", link);
        event.preventDefault();
      };
      addEventListener("copy", fill);
      this.send(document.execCommand("copy") ? "report copied" : "report not-copied");
      removeEventListener("copy", fill);
    }
  }

  restart() {
    this.store.save(null);
    this.keep = () => {};
    this.isKept = true;
    location.reload();
  }

  /** @param {string} name @param {Uint8Array | string} contents */
  addFile(name, contents) {
    this.files?.writeFile(name, contents);
    if (contents.length < 1 << 18) {
      this.opened[name] = typeof contents === "string" ? contents : new TextDecoder().decode(contents);
    }
  }

  /** Of several files, a lesson is opened, and the others are its rooms. @param {File[]} files */
  async open(files) {
    try {
      for (const file of files) this.addFile(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch {
      this.send("report not-read");
      return;
    }
    const first = files.find((file) => file.name.endsWith(".lesson")) ?? files[0];
    if (first) this.send(`open ${first.name}`);
  }

  /** Begins with the work that was kept, or else the link's room, or else what the page holds. */
  async restore() {
    const own = element("contents").textContent ?? "";
    /** @type {Contents | null} */
    let contents = JSON.parse(own);
    let isDamaged = false;
    this.store = new Store(own);
    if (location.hash.startsWith("#room=")) {
      try {
        contents = { session: await decodeLink(location.hash), files: {} };
        this.store = new Store(own + location.hash);
      } catch {
        isDamaged = true;
      }
    }
    const kept = this.store.load();
    for (const [name, text] of Object.entries({ ...contents?.files, ...kept?.files })) this.addFile(name, text);
    const session = (kept ?? contents)?.session;
    if (session) this.events.push(`restore ${session}`);
    if (isDamaged) this.events.push("report bad-link");
  }
}

const host = new Host();

/** @type {Record<string, string>} */
const keyNames = {
  " ": "Space", ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right", Escape: "Esc",
  Delete: "Del", PageUp: "PgUp", PageDown: "PgDn", Home: "Home", End: "End", Enter: "Enter",
  Backspace: "Backspace", Tab: "Tab", F2: "F2", F10: "F10",
};

/** The key's name in the program, or "" for one that is the browser's. @param {KeyboardEvent} event */
function nameOf(event) {
  if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    return /^[szr]$/.test(event.key) && !(event.metaKey && event.key === "r") ? `Ctrl-${event.key.toUpperCase()}` : "";
  }
  const name = keyNames[event.key] ?? ([...event.key].length === 1 ? event.key : "");
  if (event.altKey && event.key in keyNames) return "";
  return event.shiftKey && (event.key.startsWith("Arrow") || name === "Tab") ? `Shift-${name}` : name;
}

/** Whether the focused control has its own use for the key. @param {string} name @param {Element} target */
function controlTakes(name, target) {
  const isInMenu = target.closest("#popup") !== null;
  if (name.endsWith("Tab")) return !isInMenu && !(name === "Tab" && target === board && host.state?.takesTab);
  /* A dialog that has closed keeps the focus for a moment, if there is no board to take it. */
  if (name === "Esc" || target.closest("dialog:not([open])")) return false;
  if (target.matches("input[type=range]")) return /^(Left|Right|Up|Down|Home|End|Pg..)$/.test(name);
  if (target.matches("input, select")) return true;
  return target.matches("button") && !isInMenu && (name === "Space" || name === "Enter");
}

function listenToKeys() {
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (!name || controlTakes(name, /** @type {Element} */ (event.target))) return;
    event.preventDefault();
    host.send(`key ${name}`);
  });
  element("dialog").addEventListener("cancel", (event) => {
    event.preventDefault();
    host.send("key Esc");
  });
}

function listenToControls() {
  addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const sent = target.closest("[data-event]")?.getAttribute("data-event");
    /* After a click with a pointer, the keys should act on the board again. */
    if (sent && event.detail > 0 && !target.closest("dialog")) board.focus({ preventScroll: true });
    if (sent === "hint Enter" && target.closest("dialog") && !input("field").hidden) {
      host.send(`enter ${input("field").value}`);
    } else if (sent) {
      host.send(sent);
    } else if (!element("popup").hidden && !target.closest("#popup")) {
      host.send("key Esc");
    }
  });
  element("dialog-form").addEventListener("submit", (event) => {
    event.preventDefault();
    host.send(`enter ${input("field").value}`);
  });
  element("practice").addEventListener("submit", (event) => {
    event.preventDefault();
    host.send(`enter ${input("answer").value}`);
    input("answer").value = "";
  });
  input("slider").addEventListener("input", () => host.send(`run seek ${input("slider").value}`));
  input("algorithm").addEventListener("change", () => host.send(`run set algo ${input("algorithm").value}`));
}

function listenToBoard() {
  ["pointerdown", "pointermove", "pointerup", "pointercancel"].forEach((type, kind) =>
    board.addEventListener(type, (plain) => {
      const event = /** @type {PointerEvent} */ (plain);
      if (!event.isPrimary || (kind > 0 && !board.hasPointerCapture(event.pointerId))) return;
      if (kind === 0) board.setPointerCapture(event.pointerId);
      const button = kind === 0 ? Math.min(event.button, 2) : 0;
      host.send(`point ${Math.min(kind, 2)} ${button} ${event.offsetX.toFixed(2)} ${event.offsetY.toFixed(2)}`);
    }));
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("wheel", (event) => {
    if (!host.state?.isZoomed || event.ctrlKey) return;
    event.preventDefault();
    const ways = Math.abs(event.deltaX) > Math.abs(event.deltaY) ? ["left", "right"] : ["up", "down"];
    host.send(`run scroll ${ways[Number(event.deltaX + event.deltaY > 0)]} 2`);
  });
  new ResizeObserver(measure).observe(element("stage"));
}

function measure() {
  painter.width = Math.max(1, element("stage").clientWidth);
  painter.height = Math.max(1, element("stage").clientHeight);
  host.events.push(`size ${painter.width}x${painter.height}`);
  /* Drawing may change the layout, which must not happen while sizes are being reported. */
  requestAnimationFrame(() => element("busy").hidden && host.resume());
}

function listenToFiles() {
  input("chooser").addEventListener("change", () => {
    host.open([...(input("chooser").files ?? [])]);
    input("chooser").value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    host.open([...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener("paste", (event) => {
    if (/** @type {Element} */ (event.target).matches("input") || !event.clipboardData) return;
    if (event.clipboardData.files.length > 0 && !event.clipboardData.getData("text/plain")) {
      host.open([...event.clipboardData.files]);
      return;
    }
    host.addFile(".pasted", event.clipboardData.getData("text/plain"));
    host.send("paste .pasted");
  });
  addEventListener("hashchange", () => location.reload());
  // Another tab has replaced the copy that would outlive this one.
  addEventListener("storage", (event) => (host.isKept &&= event.key !== host.store.key));
  addEventListener("beforeunload", (event) => {
    if (!host.isKept && host.state?.unsaved) event.preventDefault();
  });
}

async function start() {
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const wasmBinary = await decompress(element("program").textContent ?? "", "gzip").arrayBuffer();
  host.files = (await startProgram({ host, painter, wasmBinary })).FS;
  darkness.addEventListener("change", () => host.send(`light ${!darkness.matches}`));
  await host.restore();
  measure();
  host.send(`light ${!darkness.matches}`);
  listenToKeys();
  listenToControls();
  listenToBoard();
  listenToFiles();
  /* In a frame, taking the focus would scroll the course's page. */
  if (window.self === window.top && !host.state?.takesKeys) board.focus({ preventScroll: true });
}

start();
