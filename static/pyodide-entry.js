// Stands between PyScript and Pyodide in a worker, to mend two ways in which starting could hang.
// The build puts it beside pyodide.mjs, because PyScript looks for Pyodide's files next to it.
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
