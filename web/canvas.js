// Carries out the drawing calls of src/web/canvas2d.c.

/** @param {number} rgb */
function cssColour(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

class Painter {
  /** @param {HTMLCanvasElement} board */
  constructor(board) {
    this.board = board;
    this.context = contextOf(board);
    this.width = this.height = 1;
    this.font = "";
    /** Setting a font is slow, so this remembers the one that the context has. */
    this.appliedFont = "";
    /** @type {Map<string, number>} */
    this.widths = new Map();
  }

  /** @param {HTMLCanvasElement} canvas @param {number} scale */
  begin(canvas, scale) {
    this.context = contextOf(canvas);
    this.context.resetTransform();
    this.context.clearRect(0, 0, canvas.width, canvas.height);
    this.context.scale(scale, scale);
    this.context.lineCap = this.context.lineJoin = "round";
    this.context.beginPath();
    this.appliedFont = "";
  }

  /** The board has one pixel for each of the screen's, and is drawn on in CSS pixels. */
  beginBoard() {
    const [width, height] = [this.width, this.height].map((n) => Math.round(n * devicePixelRatio));
    if (this.board.width !== width || this.board.height !== height) {
      Object.assign(this.board, { width, height });
    }
    this.begin(this.board, devicePixelRatio);
  }

  /** @param {number} width @param {number} height */
  beginPicture(width, height) {
    this.begin(Object.assign(document.createElement("canvas"), { width, height }), 1);
  }

  /** @param {number} rgb @param {number} opacity */
  fill(rgb, opacity) {
    this.context.fillStyle = cssColour(rgb);
    this.context.globalAlpha = opacity;
    this.context.fill();
    this.context.globalAlpha = 1;
    this.context.beginPath();
  }

  /** @param {number} rgb @param {number} opacity @param {number} width */
  stroke(rgb, opacity, width) {
    this.context.strokeStyle = cssColour(rgb);
    this.context.globalAlpha = opacity;
    this.context.lineWidth = width;
    this.context.stroke();
    this.context.globalAlpha = 1;
    this.context.beginPath();
  }

  clip() {
    this.context.save();
    this.context.clip();
    this.context.beginPath();
  }

  unclip() {
    this.context.restore();
    this.appliedFont = "";
  }

  /** @param {Uint32Array} colours as 0xRRGGBB @param {number} columns @param {DOMRect} place */
  bitmap(colours, columns, place) {
    const image = new ImageData(columns, colours.length / columns);
    const bytes = new DataView(image.data.buffer);
    for (let i = 0; i < colours.length; i++) bytes.setUint32(4 * i, (colours[i] << 8) | 0xff);
    const source = document.createElement("canvas");
    Object.assign(source, { width: image.width, height: image.height });
    contextOf(source).putImageData(image, 0, 0);
    this.context.imageSmoothingEnabled = place.width * devicePixelRatio < 2 * columns;
    this.context.drawImage(source, place.x, place.y, place.width, place.height);
  }

  /** @param {number} size @param {boolean} bold @param {boolean} isMonospaced */
  setFont(size, bold, isMonospaced) {
    this.font = `${bold ? 700 : 400} ${size}px ${isMonospaced ? "monospace" : "system-ui, sans-serif"}`;
  }

  applyFont() {
    if (this.appliedFont !== this.font) this.context.font = this.appliedFont = this.font;
  }

  /** @param {string} text */
  textWidth(text) {
    const key = `${this.font} ${text}`;
    let width = this.widths.get(key);
    if (width === undefined) {
      if (this.widths.size > 20000) this.widths.clear();
      this.applyFont();
      width = this.context.measureText(text).width;
      this.widths.set(key, width);
    }
    return width;
  }

  /**
   * @param {number} x @param {number} baseline @param {number} rgb
   * @param {number} alignment 0, 1 or 2, for left, centre or right
   * @param {string} text
   */
  text(x, baseline, rgb, alignment, text) {
    const left = x - (alignment * this.textWidth(text)) / 2;
    this.applyFont();
    this.context.fillStyle = cssColour(rgb);
    this.context.fillText(text, left, baseline);
  }
}
