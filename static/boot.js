// Runs before Python does: picks the language, and says why if Python is not going to run.
// It keeps to old syntax, since it has to run in the browsers that it turns away.
"use strict";

(() => {
  const root = document.documentElement;

  let chosen = null;
  try {
    chosen = localStorage.getItem("maze-escape:language");
  } catch (error) {
    // Storage is blocked, so the browser's own preference decides.
  }
  const wishes = [chosen, ...navigator.languages].map((tag) => (tag || "").slice(0, 2).toLowerCase());
  root.lang = wishes.find((language) => language === "en" || language === "ko") || "en";

  if (/[#&]embed=1(&|$)/.test(location.hash)) root.dataset.mode = root.dataset.embed = "embed";

  // Pyodide's own minimum. Every browser on iOS is Safari inside, which got lookbehind with 16.4.
  const version = /(?:Chrome|Firefox)\/(\d+)|Version\/(\d+\.\d+)[^A-Z]*(?:Mobile\S* )?Safari/.exec(navigator.userAgent) || [];
  let isOld = version[1] < 112 || version[2] < 16.4;
  try {
    new RegExp("(?<=a)b");
  } catch (error) {
    isOld = true;
  }

  const fail = (cause) => {
    if (root.dataset.boot !== "loading") return;
    root.dataset.boot = cause;
    root.dataset.engine = "failed";
  };
  // An unbuilt checkout has no runtime; on a built site, a download has failed.
  const failToLoad = () => fail(root.dataset.assets ? "broken" : "unbuilt");

  root.dataset.boot = "loading";
  if (isOld) fail("old");
  if (location.protocol === "file:") fail("unbuilt");
  if (typeof WebAssembly !== "object") fail("no-wasm");
  addEventListener("error", (event) => event.target.tagName === "SCRIPT" && failToLoad(), true);
  // Where storage is blocked, PyScript's own use of IndexedDB is refused, which does no harm.
  const isStorage = (reason) => reason instanceof Event || Object(reason).name === "SecurityError";
  addEventListener("unhandledrejection", (event) => isStorage(event.reason) || failToLoad());
  // PyScript reports an exception in main.py only to the console, and then says it is done.
  addEventListener("mpy:done", failToLoad, true);

  window.mazeBoot = {
    isOld,
    finish() {
      root.dataset.boot = "done";
      if (root.dataset.engine === "failed") root.dataset.engine = "loading";
      document.getElementById("app").inert = false;
    },
  };
})();
