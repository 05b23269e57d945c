// Stands between PyScript and MicroPython on the page, to keep the start from being one long task.
// The browser compiles each part of the interpreter when it is first used, and PyScript's set-up
// would use most of them at once. These steps get there first, a task at a time.
import { loadMicroPython as load } from "./micropython.mjs";

const STEPS = [
  "class A:\n async def b(c, *d, **e):\n  try: return [f'{g}' for g in d if g in {c: 1} and not e]\n  finally: del c",
  "from pathlib import Path\nPath('warm.py').write_text('import js')\nimport os, warm\nos.remove('warm.py')",
  "import js, jsffi\njs.Array.of(jsffi.to_js({'a': [1.5]}), lambda: 0).length",
  "import asyncio",
  "import base64, functools, html, inspect, io, json",
];
const PAUSE = "await __import__('js').mazeBridge.nextTask()";

export async function loadMicroPython(options) {
  const interpreter = await load({ ...options, url: new URL("micropython.wasm", import.meta.url).href });
  for (const step of STEPS) {
    await mazeBridge.nextTask();
    await interpreter.runPythonAsync(`exec(${JSON.stringify(step)}, {})`);
  }
  // The set-up writes PyScript's modules and then imports them, in one script. It can pause in between.
  const run = interpreter.runPythonAsync.bind(interpreter);
  interpreter.runPythonAsync = (code) => run(code.replace(/^import pyscript as .*/m, `${PAUSE}\n$&\n${PAUSE}`));
  return interpreter;
}
