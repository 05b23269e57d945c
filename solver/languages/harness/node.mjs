// Runs a JavaScript solution under Node: the program that child.py starts and talks to.
import fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

import { subject } from "./javascript.mjs";

// Baekjoon starts Node with a stack of 64 MB. What the other judges give is not known, so each stack is made to hold
// a flood of the whole board: the 10,000 cells of a Programmers function, and the million of an input that is so long.
const [FUNCTION_MEGABYTES, USUAL_MEGABYTES, LONG_INPUT_MEGABYTES] = [6, 64, 400];
const LONG_INPUT = 1_000_000;
const [path, home, brief] = process.argv.splice(2);
const token = process.env.MAZE_ESCAPE_TOKEN;

// The loop below does not wait in the event loop, so it reads and writes as if the pipes blocked.
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (error.code !== "EAGAIN") process.exit();
    }
  }
}

function emit(text) {
  const data = Buffer.from(text);
  for (let sent = 0; sent < data.length; ) sent += patiently(() => fs.writeSync(1, data, sent));
}

function lineOfSyntaxError(code) {
  try {
    new Script(code, { filename: "solution" });
  } catch (error) {
    return Number(/^solution:(\d+)/.exec(error.stack)?.[1] ?? 0);
  }
  return 0;
}

const uncaught = [];

// Waits for the code's promises, and throws what any of them left uncaught.
async function settle() {
  await new Promise(setImmediate);
  if (uncaught.length) throw uncaught.splice(0)[0];
}

const require = createRequire(join(home, "solution.js"));

// Returns one of LeetCode's libraries, or null. A clone of the project has it, or it may be installed beside the code.
function loadLibrary(name) {
  for (const from of [createRequire(import.meta.url), require]) {
    try {
      return from(name);
    } catch (error) {
      if (error.code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  return null;
}

// Returns the megabytes of stack for an input. On a larger stack than it needs, endless recursion would be slow to end.
function stackFor(input) {
  if (brief.startsWith("function|")) return FUNCTION_MEGABYTES;
  return input.length < LONG_INPUT ? USUAL_MEGABYTES : LONG_INPUT_MEGABYTES;
}

const chunk = Buffer.alloc(1 << 16);

// Returns the next line of standard input, or null at its end.
function nextInput() {
  const pieces = [];
  while (!pieces.at(-1)?.endsWith("\n")) {
    const count = patiently(() => fs.readSync(0, chunk));
    if (!count) return null;
    pieces.push(chunk.toString("latin1", 0, count));
  }
  return Buffer.from(pieces.join(""), "latin1").toString().slice(0, -1);
}

// Answers the inputs from `first` on, until one needs another stack. That one goes back to the main thread.
async function serve(first) {
  const host = { emit, lineOfSyntaxError, require, loadLibrary, process, settle };
  const call = await subject(fs.readFileSync(path, "utf8"), brief, host);
  const say = (...fields) => emit(`\n${token}${fields.join("\t")}\n`);
  for (const event of ["unhandledRejection", "uncaughtException"]) process.on(event, (error) => uncaught.push(error));
  let input = first;
  for (; input !== null && stackFor(input) === stackFor(first); input = nextInput()) {
    say("begin", 0, process.pid);
    say(...(await call(input)));
  }
  parentPort.postMessage(input);
  process.exit();
}

// Only a worker's stack can be made larger on every system.
function startWorker(first) {
  if (first === null) return;
  const options = { argv: [path, home, brief], workerData: first, resourceLimits: { stackSizeMb: stackFor(first) } };
  new Worker(new URL(import.meta.url), options).on("message", startWorker);
}

if (isMainThread) startWorker(nextInput());
else await serve(workerData);
