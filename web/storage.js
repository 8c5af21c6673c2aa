// Sessions (see src/web/web.h) in links and in the browser's storage, and files for the user.

/** @param {BlobPart} data @param {CompressionStream | DecompressionStream} stream */
function transform(data, stream) {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}

/** The deflate format has a checksum, so a damaged link cannot pass for another room. @param {string} session */
async function encodeLink(session) {
  const bytes = new Uint8Array(await transform(session, new CompressionStream("deflate")).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#room=${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} base64 @param {CompressionFormat} format */
function decompress(base64, format) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return transform(bytes, new DecompressionStream(format));
}

/** @param {string} hash */
function decodeLink(hash) {
  return decompress(hash.slice("#room=".length).replaceAll("-", "+").replaceAll("_", "/"), "deflate").text();
}

/** @param {string} text */
function hashOf(text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash.toString(36);
}

/**
 * Each page, and each link to it, keeps its own work. So opening one never replaces another's.
 * A tab also has a copy of its own, since other tabs may show the same page.
 */
class Store {
  /** @param {string} origin what the page began with */
  constructor(origin) {
    this.key = `wavefront ${location.pathname} ${hashOf(origin)}`;
  }

  /** @returns {Contents | null} */
  load() {
    try {
      return JSON.parse(sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Returns false if storage is full or forbidden. @param {Contents | null} contents null to forget */
  save(contents) {
    try {
      for (const storage of [sessionStorage, localStorage]) {
        if (contents) storage.setItem(this.key, JSON.stringify(contents));
        else storage.removeItem(this.key);
      }
      return true;
    } catch {
      return false;
    }
  }
}

/** @param {string} name @param {Blob} blob */
function offerDownload(name, blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
