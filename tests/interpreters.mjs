// node interpreters.mjs micropython|pyodide < {"files": {path: text}, "wheel": path, "code": "..."}
// Runs Python on one of the page's two interpreters, and passes on what it prints.
import { readFileSync } from "node:fs";

const { files, wheel, code } = JSON.parse(readFileSync(0, "utf8"));
const python =
  process.argv[2] === "pyodide"
    ? await (await import("pyodide")).loadPyodide()
    : await (await import("@micropython/micropython-webassembly-pyscript")).loadMicroPython();
for (const [path, text] of Object.entries(files)) {
  const folders = path.split("/").slice(0, -1);
  folders.forEach((_, at) => {
    const folder = folders.slice(0, at + 1).join("/");
    if (!python.FS.analyzePath(folder).exists) python.FS.mkdir(folder);
  });
  python.FS.writeFile(path, text);
}
if (process.argv[2] === "pyodide") {
  python.FS.writeFile("charset_normalizer.whl", readFileSync(wheel));
  python.runPython("import sys; sys.path.append('charset_normalizer.whl')");
}
try {
  python.runPython(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
