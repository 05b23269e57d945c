// Runs a JavaScript solution, each time with its top level run anew. Node and the page's worker share this.

import { LIBRARIES, librariesFor, libraryWith } from "./libraries.mjs";
import { Exit, NoSuchFile, processOn } from "./process.mjs";

// A little more than the checker shows, so that it can tell that there was more.
const MOST_PRINTED = 2001;
// What a program prints is its answer, and is passed on up to this many letters.
const MOST_OUTPUT = 16 << 20;
// How many lists may lie inside each other in a function's result.
const MOST_DEPTH = 20;
const { parse, stringify } = JSON;
const OWN_TEST = Symbol("the file's own call of solution");

// Returns a value as a person would want to read it.
function show(value) {
  try {
    if (typeof value === "function") return "a function";
    if (value instanceof Promise) return "a Promise";
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    const plain = (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part);
    return typeof value === "object" || typeof value === "string" ? JSON.stringify(value, plain) : String(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

const oneLine = (value) => show(value).slice(0, 300).replace(/\s+/g, " ");

// The input that a line stands for: see harness_line in solver/checker/trials.py.
const inputIn = (line) => line.replaceAll("|", "\n").replaceAll("\x01", "|");

const isWhole = (value) => Number.isSafeInteger(value) || typeof value === "bigint";
const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

// Returns the compact JSON of a simple value, or of lists of them `depth` deep. For the rest, null.
function jsonOf(value, depth) {
  if (isWhole(value)) return String(value);
  if (["string", "boolean"].includes(typeof value) || value === null || Number.isFinite(value)) return stringify(value);
  if (!depth || !isList(value)) return null;
  const items = Array.from(value, (item) => jsonOf(item, depth - 1));
  return items.includes(null) ? null : `[${items.join(",")}]`;
}

// Returns the outcome for a function's answer: its JSON if it has the type, or else a short description.
function returned(value, resultType) {
  const isWantedList = isList(value) && (resultType === "in_place" || value.every(isWhole));
  const hasType = resultType === "int" ? isWhole(value) : resultType === "any" || isWantedList;
  const json = hasType ? jsonOf(value, MOST_DEPTH) : null;
  return json === null ? ["value", 0, oneLine(value)] : ["returned", 0, json];
}

// What a judge has and this runner lacks is no fault of the code's. Returns the kind and the text, or null.
function lackBehind(error, text, style, lacked) {
  const module = error?.code === "MODULE_NOT_FOUND" ? /'(.*?)'/.exec(text)[1] : null;
  const name = /^ReferenceError: (?:Can't find variable: (\S+)|(\S+) is not defined)/.exec(text)?.slice(1).join("");
  const library = style === "method" && (module in LIBRARIES ? module : libraryWith(name));
  if (library) return ["library", library];
  if (module) return ["module", module];
  if (name === "Buffer") return ["unsupported", name];
  return lacked && error instanceof TypeError && text.includes(lacked) ? ["unsupported", lacked] : null;
}

// Returns the outcome for an exception. `lacked` is what the code last missed in one of our stand-ins.
function describe(error, style, lacked) {
  const text = oneLine(error);
  // WebKit's stack has no places in evaluated code. Its error has the line, and no address if it arose there.
  const ownLine = error instanceof Error && !error.sourceURL ? error.line : 0;
  const line = Number(/maze-solution\.js:(\d+)/.exec(error?.stack)?.[1] ?? ownLine ?? 0);
  // Which line overflows the stack changes from run to run, so the one that recurs most is given.
  if (/call stack size|too much recursion/.test(text)) {
    const lines = [...String(error.stack).matchAll(/maze-solution\.js:(\d+)/g)].map((found) => Number(found[1]));
    const count = (wanted) => lines.filter((other) => other === wanted).length;
    return ["stack", lines.slice(1).sort((a, b) => count(b) - count(a) || a - b)[0] ?? line, text];
  }
  if (error instanceof NoSuchFile) return ["file", line, error.path];
  const lack = lackBehind(error, text, style, lacked);
  if (lack) return [lack[0], line, lack[1]];
  return /allocation failed|out of memory/i.test(text) ? ["memory", 0, ""] : ["crash", line, text];
}

// Returns the code's syntax error, or null. None of the code runs.
function syntaxError(code) {
  try {
    (0, eval)(`throw 0; ${code}`);
  } catch (error) {
    return error === 0 ? null : error;
  }
}

// Returns the outcome for code that does not parse.
function refusalOf(code, fallback, host) {
  const lines = code.trimEnd().split("\n");
  if ([1, 2, 3, 4, 5, 6].some((count) => !syntaxError(`${code}\n${"}".repeat(count)}`))) {
    return ["unclosed", lines.length, ""];
  }
  const { message } = syntaxError(code) ?? fallback;
  // Where the host cannot tell the line, it is the last of the fewest that give the same error.
  let [sound, faulty] = [0, lines.length];
  const told = host.lineOfSyntaxError(code);
  while (!told && faulty - sound > 1) {
    const middle = (sound + faulty) >> 1;
    if (syntaxError(lines.slice(0, middle).join("\n"))?.message === message) faulty = middle;
    else sound = middle;
  }
  return ["syntax", Math.min(told || faulty, lines.length), String(message)];
}

// Rewrites each assignment to the solution's name to go through a guard, which `find` uses to stop the code's own calls.
function guarded(code, name) {
  const guard = `mazeEscapeGuard((mazeEscapeValue) => { ${name} = mazeEscapeValue; }).value =`;
  return code
    .replace(new RegExp(`(?<!,\\s*)^${name}[ \\t]*=(?![=>])`, "gm"), guard)
    .replace(new RegExp(`\\b(const|let|var)[ \\t]+${name}[ \\t]*=`, "g"), (_, keyword, at) => {
      return `${keyword.replace("const", "let")} ${name}, mazeEscape${at} = ${guard}`;
    });
}

// Prepares the solution under test. `brief` is Language.harness_brief.
// `host` has `emit(text)`, `lineOfSyntaxError(code)` (0 if unknown),
// the `require` and `process` that the code sees, and `settle()`, which waits for the code's promises and
// throws what any of them left uncaught. Its `loadLibrary(name)` is the `load` of libraries.mjs.
// The result is a function from an input to a promise of [kind, line or 0, text]: see Outcome.
export async function subject(source, brief, host) {
  const [style, name, resultType, declaration] = brief.split("|");
  const isProgram = style === "program";
  const code = source
    .replace(/^#!.*/, "")
    .replace(/^export\s+(default\s+)?(?=function|class|const|let|var|solution\b)|^export \{.*\};?/gm, "");
  const strict = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*["']use strict["']/.test(code) ? '"use strict";' : "";
  const libraries = await librariesFor(style === "method" ? code : "", host.loadLibrary);
  const require = (name) => libraries.modules[name] ?? host.require(name);
  const start = (text, ...hooks) => processOn(text, { ...host, require }, ...hooks);
  const given = Object.keys(start("").globals).join(", ");
  // All on the first line, so that the code's lines keep their numbers.
  const opening =
    `(function (console, { ${given} }, mazeEscapeHold, mazeEscapeGuard) {` +
    `return (() => { ${strict}` +
    (isProgram ? "" : `mazeEscapeHold(() => ${name}, (mazeEscapeValue) => { ${name} = mazeEscapeValue; });`);
  let load;
  try {
    new Function(code);
    load = (0, eval)(`${opening}${isProgram ? code : guarded(code, name)}\n})(); })\n//# sourceURL=maze-solution.js`);
  } catch (error) {
    const refusal = refusalOf(code, error, host);
    return () => refusal;
  }

  let room;
  const write = (text) => {
    if (room > 0) host.emit(String(text).slice(0, room));
    room -= String(text).length;
    return true;
  };
  const log = (...values) => {
    if (room <= 0) return;
    const [first = "", ...rest] = values.map((value) => (typeof value === "string" ? value : show(value)));
    write([first.replace(/%[dis]/g, (field) => rest.shift() ?? field), ...rest].join(" ") + "\n");
  };
  const quiet = () => {};
  // What a program writes to standard error is no part of its answer.
  const printing = ["log", "info", "debug", "dir", "table", ...(isProgram ? [] : ["warn", "error"])];
  const console = new Proxy({}, { get: (_, method) => (printing.includes(method) ? log : quiet) });
  const globals = new Set(Object.keys(globalThis));

  let process;

  async function run(input) {
    process = start(inputIn(input), write, quiet, () => (room = 0));
    try {
      load(console, process.globals);
      await process.finish();
    } catch (error) {
      if (!(error instanceof Exit) || error.status) throw error;
    }
    return ["finished", 0, ""];
  }

  // Runs the top level, and returns the `solution` and any `failure` on the way.
  function find() {
    let get = quiet;
    let loading = true;
    // The top level runs only as far as its own first call of solution, which would spoil the state.
    const apply = (target, self, values) => {
      if (loading) throw OWN_TEST;
      return Reflect.apply(target, self, values);
    };
    const guard = (set) => ({
      set value(value) {
        set(typeof value === "function" ? new Proxy(value, { apply }) : value);
      },
    });
    const hold = (getter, set) => {
      get = getter;
      try {
        guard(set).value = get();
      } catch {
        // It gets its value later, or is not there at all.
      }
    };
    let failure = null;
    process = start("", write, write, quiet);
    try {
      load(console, process.globals, hold, guard);
    } catch (error) {
      if (error !== OWN_TEST) {
        const [kind, ...rest] = describe(error, style, process.lacked());
        failure = [["crash", "stack", "memory"].includes(kind) ? "load" : kind, ...rest];
      }
    }
    loading = false;
    try {
      return { solution: get(), failure };
    } catch {
      return { solution: process.globals.module.exports?.[name], failure };
    }
  }

  return async (input, listen = true) => {
    room = isProgram ? MOST_OUTPUT : listen ? MOST_PRINTED : 0;
    let failure = null;
    Object.assign(globalThis, libraries.globals);
    try {
      if (isProgram) return await run(input);
      const found = find();
      failure = found.failure;
      if (typeof found.solution !== "function") return failure ?? ["missing", 0, declaration];
      const values = parse(`[${inputIn(input)}]`);
      const value = found.solution(...values);
      return returned(resultType === "in_place" ? values[0] : value, resultType);
    } catch (error) {
      // A failure at the top level is the person's own test, unless it kept solution from what it needs.
      return failure && error instanceof ReferenceError ? failure : describe(error, style, process.lacked());
    } finally {
      for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
    }
  };
}
