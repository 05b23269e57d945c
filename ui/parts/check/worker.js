// The worker in which the person's code runs. guard.js starts it, and sandbox.py has it ended if it hangs.
// It can load nothing: tools/worker_script.py joins it with its imports, and Python's files come with the code.
//
// It answers on a port, with texts whose first letter says what they are: R ready, F failed to start,
// U unconfined and so not started, P printed, O an outcome as JSON, and Z an outcome that is the worker's last.
// An answer that is long comes just before its outcome, as bytes, and the outcome's text is then null.
// The tracer also sends its record, as bytes, each piece after an N with the number of steps so far.

import { subject as javascriptSubject } from "../../../solver/languages/harness/javascript.mjs";
import { subject as cppSubject } from "../../../solver/languages/harness/wasi.mjs";

const MOST_BYTES = 512 << 20;
// A little more than the checker shows of what is printed, and the longest text that stays in an outcome.
const [MOST_PRINTED, MOST_TEXT] = [2001, 300];
const HARNESS = "solver.languages.harness";
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome/.test(navigator.userAgent);

// Starts Pyodide from the files that sandbox.js fetched. Its two modules are run as functions, which need no address.
function startPyodide({ loader, interpreter, lock, module, library }) {
  // Pyodide refuses a worker that has this, since it could not import its modules there.
  self.importScripts = undefined;
  return new Promise((resolve, reject) => {
    const fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
    // Pyodide would log a failure here, and wait for ever.
    const instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
    const loaderBody = loader.replace(/export\{(\w+) as loadPyodide.*/, "return $1");
    const interpreterBody = interpreter.replaceAll("import.meta.url", "location.href").replace("export default ", "return ");
    const load = new Function("fetch", "WebAssembly", `"use strict";${loaderBody}`)(fetch, { __proto__: WebAssembly, instantiateStreaming });
    const createPyodideModule = new Function(`"use strict";${interpreterBody}`)();
    const options = { indexURL: "file:///", lockFileContents: lock, env: { PYTHONHASHSEED: "0" }, jsglobals: {} };
    load({ createPyodideModule, ...options }).then(resolve, reject);
  });
}

// Starts Python, and returns a function that evaluates an expression beside the harness of this name.
// The harnesses lie where they do in the project, so that one can import another.
async function loadPython(files, name) {
  // A browser has no cap on a worker's memory, but Python's all comes from here, and it can take a refusal.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
  const pyodide = await startPyodide(files);
  // WebKit ends a worker only as it runs JavaScript. With this, Python calls some every few steps of a loop.
  if (IS_WEBKIT) pyodide.setInterruptBuffer(new Uint8Array(1));
  const folder = `${pyodide.FS.cwd()}/${HARNESS.replaceAll(".", "/")}`;
  pyodide.FS.mkdirTree(folder);
  for (const [file, source] of Object.entries(files.harnesses)) pyodide.FS.writeFile(`${folder}/${file}`, source);
  const harness = pyodide.pyimport(`${HARNESS}.${name}`);
  return (expression, values) => pyodide.runPython(expression, { globals: pyodide.toPy({ harness, ...values }) });
}

// Each of the functions named after a language prepares the code, and returns a function from an input to its outcome.
async function trace(files, source, brief, emit, port) {
  const evaluate = await loadPython(files, "tracer");
  const send = (piece, steps) => {
    port.postMessage("N" + steps);
    port.postMessage(piece.toJs());
  };
  const record = evaluate("lambda line: harness.Tracer(source, brief, send).record(line)", { source, brief, send });
  return (input) => (record(input), ["finished", 0, ""]);
}

async function python(files, source, brief, emit) {
  const evaluate = await loadPython(files, "python");
  const call = evaluate("harness.Subject(source, brief, lambda data: emit(data.decode())).call", { source, brief, emit });
  return (input, listen) => {
    const result = call(input, listen);
    const outcome = result.toJs();
    result.destroy();
    return outcome;
  };
}

// Returns the line of the code's syntax error, or 0. V8 tells it only to an error listener.
function lineOfSyntaxError(code) {
  let line = 0;
  const listener = (event) => {
    line = event.lineno;
    event.preventDefault();
  };
  addEventListener("error", listener);
  try {
    (0, eval)(`throw 0; ${code}`);
  } catch (error) {
    // WebKit has a `line`, which is that of the call above.
    if (error !== 0 && !error.line) reportError(error);
    line = error.lineNumber ?? line;
  }
  removeEventListener("error", listener);
  return line;
}

async function javascript(files, source, brief, emit) {
  const require = (name) => {
    throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
  };
  const loadLibrary = loadModule; // The joined script has it, and the libraries.
  const uncaught = [];
  addEventListener("unhandledrejection", (event) => uncaught.push(event.reason));
  // A timer would take 4 ms. The second turn lets the news of a rejection arrive.
  const { port1, port2 } = new MessageChannel();
  const turn = () => new Promise((done) => ((port1.onmessage = done), port2.postMessage(0)));
  async function settle() {
    await turn();
    await turn();
    if (uncaught.length) throw uncaught.splice(0)[0];
  }
  return javascriptSubject(source, brief, { emit, lineOfSyntaxError, require, loadLibrary, settle, process: { argv: [], env: {} } });
}

// C++ comes as a compiled module.
async function cpp(files, module, brief, emit) {
  return cppSubject(module, brief, emit);
}

onmessage = async ({ data: { language, files, source, brief }, ports: [port] }) => {
  onmessage = null;
  if (self.origin !== "null") return port.postMessage("U");
  const { stringify } = JSON;
  const encoder = new TextEncoder();
  let [call, isStreaming, printed] = [null, false, ""];
  // A message for each print of thousands of calls would swamp the page. But what a lone call prints is
  // streamed, so that it outlives a hang.
  function emit(text) {
    if (isStreaming && text && printed.length < MOST_PRINTED) port.postMessage("P" + text.slice(0, MOST_PRINTED));
    printed += text;
  }
  function report([kind, line, text]) {
    if (printed && !isStreaming) port.postMessage("P" + printed.slice(0, MOST_PRINTED));
    const whole = kind === "finished" ? printed : text;
    const isLongAnswer = (kind === "finished" || kind === "returned") && whole.length > MOST_TEXT;
    if (isLongAnswer) port.postMessage(encoder.encode(whole));
    port.postMessage((kind === "memory" ? "Z" : "O") + stringify([kind, line, isLongAnswer ? null : whole.slice(0, MOST_TEXT)]));
  }
  try {
    call = await { python, javascript, cpp, trace }[language](files, source, brief, emit, port);
  } catch (error) {
    return port.postMessage("F" + error);
  }
  // Whatever the code leaves to fail later is no fault of the page's.
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, (event) => event.preventDefault());
  port.onmessage = async ({ data: { inputs, listen, streams } }) => {
    isStreaming = streams;
    for (const input of (typeof inputs === "string" ? inputs : new TextDecoder().decode(inputs)).split("\n")) {
      try {
        printed = "";
        const outcome = await call(input, listen);
        report(outcome);
        if (outcome[0] === "memory") return;
      } catch (error) {
        // Pyodide itself has fallen over, as it does when recursion through C outgrows the browser's stack.
        // If its own stack runs out first, the fault is an access out of bounds.
        const kind = /call stack|recursion|out of bounds/i.test(error?.message) ? "stack" : "ended";
        return port.postMessage("Z" + stringify([kind, 0, String(error?.message).slice(0, MOST_TEXT)]));
      }
    }
  };
  port.postMessage("R");
};
