// What the page's Python cannot do for itself: catch a JavaScript exception, copy pixels
// quickly, and pass big texts along without pulling them through MicroPython's heap.
"use strict";

window.mazeBridge = {
  // attempt("localStorage.getItem", key). Even naming localStorage throws when it is blocked.
  attempt(path, ...values) {
    try {
      const [owner, method] = path.split(".");
      return { ok: true, value: window[owner][method](...values) };
    } catch {
      return { ok: false, value: null };
    }
  },

  // The palette is "X#rrggbb O#rrggbbaa ...": each letter with its colour.
  writePixels(canvas, letters, firstRow, palette) {
    const codes = typeof letters === "string" ? new TextEncoder().encode(letters) : letters;
    const colours = new Uint32Array(256);
    for (const entry of palette.split(" ")) {
      new DataView(colours.buffer).setUint32(entry.charCodeAt(0) * 4, parseInt(entry.slice(2).padEnd(8, "f"), 16));
    }
    const image = new ImageData(canvas.width, codes.length / canvas.width);
    mazeBridge.lookUp(codes, colours, new Uint32Array(image.data.buffer));
    canvas.getContext("2d").putImageData(image, 0, firstRow);
  },

  // A function of its own, so that the browser optimises it once and for all.
  lookUp(codes, colours, pixels) {
    for (let at = 0; at < codes.length; at++) pixels[at] = colours[codes[at]];
  },

  // Bytes into and out of MicroPython's memory, in one call each: the memory can move between calls.
  copyIn: (module, address, bytes) => module.HEAPU8.set(bytes, address),
  copyOut: (module, address, count) => module.HEAPU8.slice(address, address + count),

  // The address's fragment as UTF-8, and as a string without its compact maze.
  fragment: () => new TextEncoder().encode(location.hash.slice(1)),
  shortFragment: () => location.hash.slice(1).replace(/m=\d+\.[\w-]+/g, ""),

  // The text of a field or of a paste, as UTF-8.
  bytesOf: (source) => new TextEncoder().encode(source.value ?? source.getData("text/plain")),

  // Not a timer, which a tab in the background gets only once a second.
  nextTask: () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resume(port1.close());
      port2.postMessage(null);
    }),

  async copy(text) {
    try {
      await navigator.clipboard.writeText(typeof text === "string" ? text : new TextDecoder().decode(text));
      return true;
    } catch {
      return false;
    }
  },

  // PyScript gives a worker's script element its `xworker` once it has fetched the configuration.
  // It keeps quiet if that fetch or the script's fails, so they are tried here too.
  async whenWorkerReady(script) {
    for (const address of [script.src, script.getAttribute("config")]) {
      if (!(await fetch(address)).ok) throw new Error(`Cannot load ${address}`);
    }
    while (!script.xworker && script.isConnected) await new Promise((resume) => setTimeout(resume, 10));
    await script.xworker.ready;
  },

  stopWorker(script) {
    script.xworker?.terminate();
    script.remove();
  },
};
