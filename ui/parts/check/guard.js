// The script of the sandboxed frame that sandbox.js makes. It starts each worker, and checks all that comes out of it.
//
// Code can take over its worker and send anything. So a message reaches the page only if it is one that worker.js lists,
// was asked for, and is within the limits below. Any other ends the worker, and is that case's outcome.
"use strict";

// The kinds of Outcome, in solver/checker/trials.py, that a harness gives.
const KINDS = (
  "returned finished value crash undefined recursion stack memory ended " +
  "syntax unclosed load module missing file library unsupported"
).split(" ");
const ANSWERS = ["returned", "finished"];
// For each case: the letters that it prints, those of its outcome, and the line that this names.
const [MOST_PRINTED, MOST_OUTCOME, MOST_LINE] = [5000, 2000, 1e6];
// For each request: the bytes of its long answers or its record, and the record's pieces.
const [MOST_BYTES, MOST_PIECES] = [128 << 20, 2000];
// For each worker: its calls of the global postMessage, which nobody reads.
const MOST_STRAYS = 10_000;
const NEWLINE = 10;

// Returns a text without half characters, which Python cannot encode.
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

function demand(condition, complaint = "it sent the page something that is no answer") {
  if (!condition) throw new RangeError(complaint);
}

// Stands between one worker and the page's port for it.
class Guard {
  isReady = false;
  owed = 0; // How many outcomes the page is waiting for.
  printed = 0;
  bytes = 0;
  pieces = 0;
  strays = 0;
  longAnswer = null; // Held back until its outcome has come.
  complaint = null; // Why the worker was ended.

  constructor(page, isTracer) {
    Object.assign(this, { page, isTracer });
    page.onmessage = ({ data }) => (data === "stop" ? this.stop() : this.ask(data));
  }

  async start(setup, script, python) {
    // Where a browser ignores the frame's sandbox, the code would have the page's storage.
    if (self.origin !== "null") return this.page.postMessage("U");
    const files = await python;
    if (!this.page.onmessage) return;
    const { port1, port2 } = new MessageChannel();
    [this.worker, this.port] = [new Worker(script, { name: "check" }), port1];
    port1.onmessage = ({ data }) => {
      try {
        this.hear(data);
      } catch (error) {
        this.end(error.message);
      }
    };
    this.worker.onmessage = this.worker.onmessageerror = port1.onmessageerror = () => {
      if (++this.strays > MOST_STRAYS) this.end("it called postMessage too often");
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(String(event.message).slice(0, 300));
    };
    this.worker.postMessage({ ...setup, files }, [port2]);
  }

  ask(request) {
    const { inputs } = request;
    this.owed = typeof inputs === "string" ? inputs.split("\n").length : inputs.filter((byte) => byte === NEWLINE).length + 1;
    this.printed = this.bytes = this.pieces = 0;
    if (this.complaint === null) this.port.postMessage(request);
    else this.end(this.complaint);
  }

  hear(message) {
    if (!this.isReady) {
      // None of the code has run yet.
      this.isReady = message === "R";
      return this.page.postMessage(message);
    }
    if (message instanceof Uint8Array) return this.hearBytes(message);
    demand(typeof message === "string" && message.length <= MOST_PRINTED);
    const [letter, text] = [message[0], message.slice(1)];
    if (letter === "P" && !this.isTracer) {
      demand(text && (this.printed += text.length) <= MOST_PRINTED);
      // A timer that the code has left behind may print between two requests.
      if (this.owed) this.page.postMessage(wellFormed(message));
    } else if (letter === "N" && this.isTracer) {
      demand(this.owed && /^\d{1,8}$/.test(text) && ++this.pieces <= MOST_PIECES);
      this.page.postMessage(message);
    } else {
      demand(this.owed && (letter === "O" || letter === "Z") && text.length <= MOST_OUTCOME);
      this.hearOutcome(letter, text);
    }
  }

  hearBytes(bytes) {
    demand(this.owed && !this.longAnswer && bytes.length);
    demand((this.bytes += bytes.buffer.byteLength) <= MOST_BYTES, "its output is too long");
    if (!this.isTracer) return (this.longAnswer = bytes);
    demand(++this.pieces <= MOST_PIECES);
    this.page.postMessage(bytes, [bytes.buffer]);
  }

  hearOutcome(letter, json) {
    let kind, line, text, answer;
    try {
      [kind, line, text] = JSON.parse(json);
      if (this.longAnswer) answer = new TextDecoder("utf-8", { fatal: true }).decode(this.longAnswer);
    } catch {
      demand(false);
    }
    demand(KINDS.includes(kind) && (answer ? text === null && ANSWERS.includes(kind) : typeof text === "string"));
    // The line comes from an exception, and code may throw anything.
    if (!Number.isInteger(line) || line < 0 || line > MOST_LINE) line = 0;
    if (answer) this.page.postMessage(this.longAnswer, [this.longAnswer.buffer]);
    this.page.postMessage(letter + JSON.stringify([kind, line, text && wellFormed(text)]));
    [this.owed, this.printed, this.longAnswer] = [letter === "Z" ? 0 : this.owed - 1, 0, null];
  }

  // Ends the worker, and tells the page why: at once if it is waiting, or else when it next asks.
  end(complaint) {
    this.terminate();
    this.complaint = complaint;
    if (!this.isReady) this.page.postMessage(`F${complaint}`);
    else if (this.owed) this.page.postMessage(`Z${JSON.stringify(["ended", 0, wellFormed(complaint)])}`);
    this.owed = 0;
  }

  terminate() {
    if (!this.worker) return;
    this.port.onmessage = this.port.onmessageerror = this.worker.onmessage = this.worker.onmessageerror = null;
    this.worker.onerror = (event) => event.preventDefault();
    this.port.close();
    this.worker.terminate();
  }

  stop() {
    this.terminate();
    this.page.onmessage = null;
    this.page.close();
  }
}

// Each worker gets a copy of these, so none can change them for the next.
let script, python;
const compiled = async ({ wasm, ...files }) => ({ ...files, module: await WebAssembly.compile(wasm) });

onmessage = ({ source, data }) => {
  if (source !== parent) return;
  if (data.script) script = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
  if (data.python) python = compiled(data.python);
  if (data.pings) data.pings.onmessage = () => data.pings.postMessage(0);
  if (data.setup) {
    const { language } = data.setup;
    const guard = new Guard(data.port, language === "trace");
    const files = language === "python" || language === "trace" ? python : null;
    guard.start(data.setup, script, files).catch((error) => guard.end(String(error)));
  }
};
