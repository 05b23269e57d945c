// Stands between PyScript and Pyodide in a worker, to tell the page how far the download has come, and to
// mend two ways in which starting could hang. The build puts SIZES above this, and the file beside
// pyodide.mjs, because PyScript looks for Pyodide's files next to it.
import { loadPyodide as load, version } from "./pyodide.mjs";

// PyScript opens IndexedDB to cache packages. There are none here, and where storage is blocked
// the attempt would stop the engine, so it gets a database that is always empty.
const answer = (result) => {
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
};
const store = { getAllKeys: () => answer([]), clear: () => answer() };
const database = { objectStoreNames: ["entries"], transaction: () => ({ objectStore: () => store }), close() {} };
Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) } });

// Modules are imported, not fetched, so their bytes cannot be seen. They are a twentieth of the download.
const counted = Object.keys(SIZES).filter((name) => !name.endsWith(".mjs"));
const total = counted.reduce((sum, name) => sum + SIZES[name], 0);
let [received, toldPercent, toldAt] = [0, 0, 0];

// Any file's bytes show that the line is alive, so the page hears of them even if the figure stays.
async function count(response) {
  const isCounted = counted.includes(response.url.split("/").pop());
  const reader = response.body.getReader();
  for (let chunk; (chunk = (await reader.read()).value); ) {
    if (isCounted) received += chunk.length;
    const percent = Math.floor((100 * received) / total);
    if (percent === toldPercent && performance.now() - toldAt < 1000) continue;
    [toldPercent, toldAt] = [percent, performance.now()];
    postMessage({ percentLoaded: percent });
  }
}

// A clone shares the one download, and Pyodide gets the browser's own response to compile as it streams.
const { fetch } = globalThis;
globalThis.fetch = async (address, options) => {
  // A tab that is wanted meanwhile goes first.
  const response = await fetch(address, { ...options, priority: "low" });
  if (response.ok) count(response.clone()).catch(() => {}); // Whoever asked for the file hears of its failure.
  return response;
};

// When its WebAssembly or its standard library cannot be had, Pyodide logs it and waits for ever.
function loadPyodide(options) {
  return new Promise((resolve, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...values) => {
      const instantiating = instantiateStreaming(...values);
      instantiating.catch(reject);
      return instantiating;
    };
    addEventListener("unhandledrejection", (event) => reject(event.reason));
    load(options).then(resolve, reject);
  });
}

export { loadPyodide, version };
