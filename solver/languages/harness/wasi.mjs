// Runs C++ that was built for WebAssembly, each time in a new instance. Only the page uses it.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "./wasi/index.js";

// A little more than the checker shows, so that it can tell that there was more.
const MOST_PRINTED = 2001;
// What a program prints is its answer, and is passed on up to this many letters.
const MOST_OUTPUT = 16 << 20;
const encode = (text) => new TextEncoder().encode(text);

// One of the compiler's run-time checks has failed.
class Fault extends Error {
  constructor(kind, text, line) {
    super(text);
    Object.assign(this, { kind, line });
  }
}

// Clang's checks call these with the address of a record, which begins with a file's name and a line.
function handlers(memory, unchecked) {
  const word = (address) => new DataView(memory().buffer).getInt32(address, true);
  const textAt = (address) => new TextDecoder().decode(new Uint8Array(memory().buffer, address, 200)).split("\0")[0];
  const lineOf = (record) => (textAt(word(record)).endsWith("solution.cpp") ? word(record + 4) : 0);
  return {
    maze_escape_file(line, name) {
      throw new Fault("file", textAt(name), line);
    },
    __ubsan_handle_out_of_bounds(record, index) {
      if (unchecked.includes(lineOf(record))) return;
      // The types of the array and the index follow. An index of over 32 bits comes by its address.
      const isWide = word(word(record + 16)) >> 17 > 5;
      const array = textAt(word(record + 12) + 4).split("'")[1];
      throw new Fault("undefined", `index ${isWide ? word(index) : index} is out of range for ${array}`, lineOf(record));
    },
    __ubsan_handle_divrem_overflow(record) {
      throw new Fault("crash", "division by zero", lineOf(record));
    },
    __ubsan_handle_missing_return(record) {
      throw new Fault("undefined", "a function ended without its return", lineOf(record));
    },
  };
}

// Returns the person's lines among an error's frames, the innermost first. WebKit's frames have no offsets.
function linesIn(error, lines) {
  const offsets = [...String(error.stack).matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map((found) => Number(found[1]));
  return offsets.map((offset) => lines.get(offset)).filter(Boolean);
}

// Returns the outcome for an error. `lastWords` is the end of standard error, where the library says why it aborts.
function describe(error, lastWords, lines, isStackFull) {
  const own = linesIn(error, lines);
  if (error instanceof WASIProcExit) return ["crash", own[0] ?? 0, "exit was called"];
  if (error instanceof Fault) return [error.kind, error.line || (own[0] ?? 0), error.message];
  // Which line overflows the stack is a matter of chance, so the first of those farther out is given.
  if (isStackFull || /call stack|recursion/.test(error.message)) return ["stack", own.length > 9 ? Math.min(...own.slice(5)) : 0, "stack overflow"];
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  if (/bad_alloc/.test(lastWords)) return ["memory", 0, ""];
  const said = /assertion .* failed: (.*)|(\w+) was thrown in|(Assertion failed: .*) \(/.exec(lastWords);
  const text = said?.slice(1).join("") ?? (/bounds/.test(error.message) ? "segmentation fault" : "aborted");
  return [said?.[1] ? "undefined" : "crash", own[0] ?? 0, text.replace("out of bounds", "out of range").replace("out_of_range", "index or key out of range")];
}

// Prepares the compiled solution, and returns a function from an input to its outcome, as javascript.mjs does.
export async function subject({ bytes, lines, unchecked }, brief, emit) {
  Error.stackTraceLimit = 40;
  const module = await WebAssembly.compile(bytes);
  const isProgram = brief.startsWith("program|");
  return async (input, listen) => {
    let room = isProgram ? MOST_OUTPUT : listen ? MOST_PRINTED : 0;
    let lastWords = "";
    const text = input.replaceAll("|", "\n").replaceAll("\x01", "|");
    const decoder = new TextDecoder();
    const print = (data) => {
      const printed = room > 0 ? decoder.decode(data, { stream: true }).slice(0, room) : "";
      room -= printed.length;
      if (printed) emit(printed);
    };
    const complain = (data) => (lastWords = (lastWords + new TextDecoder().decode(data)).slice(-1000));
    const given = new File(encode(isProgram ? text : ""));
    const wasi = new WASI([], [], [new OpenFile(given), new ConsoleStdout(print), new ConsoleStdout(complain)], { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, env: handlers(() => instance.exports.memory, unchecked) };
    const instance = await WebAssembly.instantiate(module, imports);
    const { memory, malloc, fflush, maze_escape_call } = instance.exports;
    try {
      if (isProgram) {
        const status = wasi.start(instance);
        return status ? ["crash", 0, `exit status ${status}`] : ["finished", 0, ""];
      }
      wasi.initialize(instance);
      const data = encode(`${text}\0`);
      const address = malloc(data.length);
      new Uint8Array(memory.buffer).set(data, address);
      const start = maze_escape_call(address);
      fflush(0);
      const answer = new Uint8Array(memory.buffer, start);
      return ["returned", 0, new TextDecoder().decode(answer.subarray(0, answer.indexOf(0)))];
    } catch (error) {
      return describe(error, lastWords, lines, instance.exports.__stack_pointer.value < 0);
    }
  };
}
