// The functions that src/web/page.h declares. Emscripten copies them into the program, where they
// only convert their arguments, and call the page's own objects.

mergeInto(LibraryManager.library, {
  page_wait__deps: ["$Asyncify"],
  page_wait: function (/** @type {number} */ seconds) {
    return Asyncify.handleSleep((wake) => Module["host"].wait(seconds, wake));
  },
  page_next_event: function () {
    const event = Module["host"].nextEvent();
    return event === undefined ? 0 : allocateUTF8(event);
  },
  page_wants_stop: function () {
    return Module["host"].wantsStop();
  },
  page_begin: function (/** @type {number} */ list) {
    Module["host"].begin(UTF8ToString(list));
  },
  page_end: function () {
    Module["host"].end();
  },
  page_text: function (/** @type {number} */ key, /** @type {number} */ text) {
    Module["host"].put(UTF8ToString(key), UTF8ToString(text));
  },
  page_number: function (/** @type {number} */ key, /** @type {number} */ number) {
    Module["host"].put(UTF8ToString(key), number);
  },
  page_show: function () {
    Module["host"].show();
  },
  page_show_progress: function (/** @type {number[]} */ ...[words, label, done]) {
    Module["host"].showProgress(UTF8ToString(words), UTF8ToString(label), done);
  },
  page_download: function (/** @type {number} */ path) {
    Module["host"].download(UTF8ToString(path));
  },
  page_choose_file: function () {
    Module["host"].chooseFile();
  },
  page_keep: function (/** @type {number} */ session) {
    Module["host"].keep(UTF8ToString(session));
  },
  page_copy_link: function (/** @type {number} */ session) {
    Module["host"].copyLink(UTF8ToString(session));
  },
  page_restart: function () {
    Module["host"].restart();
  },
  page_begin_board: function () {
    Module["painter"].beginBoard();
  },
  page_begin_picture: function (/** @type {number} */ width, /** @type {number} */ height) {
    Module["painter"].beginPicture(width, height);
  },
  page_download_picture: function (/** @type {number} */ name) {
    Module["host"].downloadPicture(UTF8ToString(name));
  },

  canvas2d_move_to: function (/** @type {number} */ x, /** @type {number} */ y) {
    Module["painter"].context.moveTo(x, y);
  },
  canvas2d_line_to: function (/** @type {number} */ x, /** @type {number} */ y) {
    Module["painter"].context.lineTo(x, y);
  },
  canvas2d_rectangle: function (/** @type {number[]} */ ...values) {
    Module["painter"].context.rect(values[0], values[1], values[2], values[3]);
  },
  canvas2d_arc: function (/** @type {number[]} */ ...values) {
    Module["painter"].context.arc(values[0], values[1], values[2], values[3], values[4]);
  },
  canvas2d_fill: function (/** @type {number} */ rgb, /** @type {number} */ opacity) {
    Module["painter"].fill(rgb, opacity);
  },
  canvas2d_stroke: function (/** @type {number[]} */ ...[rgb, opacity, width]) {
    Module["painter"].stroke(rgb, opacity, width);
  },
  canvas2d_clip: function () {
    Module["painter"].clip();
  },
  canvas2d_unclip: function () {
    Module["painter"].unclip();
  },
  canvas2d_bitmap: function (/** @type {number[]} */ ...[pixels, columns, rows, x, y, width, height]) {
    const colours = HEAPU32.subarray(pixels / 4, pixels / 4 + columns * rows);
    Module["painter"].bitmap(colours, columns, new DOMRect(x, y, width, height));
  },
  canvas2d_font: function (/** @type {number[]} */ ...[size, bold, isMonospaced]) {
    Module["painter"].setFont(size, bold !== 0, isMonospaced !== 0);
  },
  canvas2d_text_width: function (/** @type {number} */ text) {
    return Module["painter"].textWidth(UTF8ToString(text));
  },
  canvas2d_text: function (/** @type {number[]} */ ...[x, baseline, rgb, alignment, text]) {
    Module["painter"].text(x, baseline, rgb, alignment, UTF8ToString(text));
  },
});
