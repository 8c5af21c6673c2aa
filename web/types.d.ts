/** A row of one of the state's lists. Which members it has depends on the list. */
interface Item {
  label: string;
  key?: string;
  help?: string;
  line?: string;
  shape?: string;
  colour?: number;
  level?: number;
  chosen?: number;
  ticked?: number;
  disabled?: number;
  opens?: number;
}

type StateLists = "bar" | "menu" | "tools" | "player" | "algorithms" | "caption" | "code" | "table" | "legend" |
  "hints" | "dialogKeys" | "dialogItems";

type StateTexts = "name" | "unsaved" | "rules" | "slide" | "heading" | "sentence" | "progress" | "cell" |
  "listHeading" | "list" | "notice" | "message" | "badge" | "algorithmLabel" | "query" | "dialogTitle" |
  "dialogText" | "field" | "start" | "goal";

/** These are 0 or 1. */
type StateFlags = "isPlaying" | "isLight" | "hasPanel" | "isZoomed" | "takesAnswer" | "takesTab" | "takesKeys" |
  "isTextAlone" | "isModal" | "isBlank" | "explains" | "noticeWarns" | "messageWarns";

/** What src/web/controls.c says that the controls should show. */
type State = { [list in StateLists]?: Item[] } & { [text in StateTexts]?: string } &
  { [flag in StateFlags]?: number } & { frame: number; lastFrame: number; aspect: number };

/** What a page begins with: a session (see src/web/web.h), and the files that it names. */
interface Contents {
  session: string;
  files: Record<string, string>;
}

/* The rest comes from Emscripten. */

interface Files {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, contents: Uint8Array | string): void;
}

declare function startProgram(module: typeof Module): Promise<{ FS: Files }>;

declare const Module: { host: Host; painter: Painter; wasmBinary: ArrayBuffer };
declare const LibraryManager: { library: object };
declare const Asyncify: { handleSleep(start: (wake: () => void) => void): void };
declare const HEAPU32: Uint32Array;
declare function mergeInto(library: object, functions: object): void;
declare function allocateUTF8(text: string): number;
declare function UTF8ToString(address: number): string;
