// Runs a JavaScript solution under Node.
import fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Readable } from "node:stream";
import { Script } from "node:vm";

import { subject } from "./javascript.mjs";

const [path, home, token] = process.argv.splice(2);

// The loop below never returns to the event loop, so it reads and writes as if the pipes blocked.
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

// Standard input carries the mazes, so the code gets an empty one.
const { readFileSync } = fs;
fs.readFileSync = (file, options) =>
  file === 0 || file === "/dev/stdin" ? (options ? "" : Buffer.alloc(0)) : readFileSync(file, options);
const stdin = Object.assign(Readable.from([]).setMaxListeners(0), { fd: 0 });
Object.defineProperty(process, "stdin", { value: stdin });

const require = createRequire(join(home, "solution.js"));
const call = subject(readFileSync(path, "utf8"), { emit, lineOfSyntaxError, require, process });
const say = (...fields) => emit(`\n${token}${fields.join("\t")}\n`);

const chunk = Buffer.alloc(1 << 16);
let maze = "";
for (let count; (count = patiently(() => fs.readSync(0, chunk))); ) {
  maze += chunk.toString("latin1", 0, count);
  if (maze.endsWith("\n")) {
    say("begin", 0, process.pid);
    say(...call(maze.trim()));
    maze = "";
  }
}
process.exit();
