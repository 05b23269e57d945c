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
// PyScript's set-up writes its package and then imports it, in one script. This takes the place of the
// import: the modules come first, a task each, into an empty package, and then the package's own code.
const IMPORT = `
_pause = __import__("js").mazeBridge.nextTask
await _pause()
_path = _Path("pyscript/__init__.py")
_source = _path.read_text()
_path.write_text("")
for _name in ("util", "context", "ffi", "display", "fetch", "storage", "websocket", "events", "workers"):
    _pyscript = __import__("pyscript." + _name)
    await _pause()
exec(_source, _pyscript.__dict__)
del _pause, _source, _name`;

export async function loadMicroPython(options) {
  const interpreter = await load({ ...options, url: new URL("micropython.wasm", import.meta.url).href });
  for (const step of STEPS) {
    await mazeBridge.nextTask();
    await interpreter.runPythonAsync(`exec(${JSON.stringify(step)}, {})`);
  }
  const run = interpreter.runPythonAsync.bind(interpreter);
  interpreter.runPythonAsync = (code) => run(code.replace(/^import pyscript as .*/m, IMPORT));
  return interpreter;
}
