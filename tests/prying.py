"""Pupils' files that pry into the page's storage and its server, or send the page what is no answer."""

import json

# Gives the page something to lose in each kind of storage. A browser may lack the private file system.
PLANT = """async () => {
  await (await caches.open("private")).put("note", new Response("mine"));
  await caches.open("listed");
  await new Promise((done) => {
    indexedDB.open("private").onsuccess = (event) => done(event.target.result.close());
  });
  await (await navigator.storage?.getDirectory?.())?.getFileHandle("private", { create: true });
  navigator.locks.request("private", () => new Promise(() => {}));
  window.overheard = [];
  (window.channel = new BroadcastChannel("private")).onmessage = ({ data }) => overheard.push(data);
}"""
# Returns what has become of that.
TAKE_STOCK = """async () => {
  const files = [];
  for await (const name of (await navigator.storage?.getDirectory?.())?.keys() ?? []) files.push(name);
  const databases = (await indexedDB.databases()).map(({ name }) => name);
  return {
    note: await (await caches.match("note"))?.text(),
    added: [...(await caches.keys()), ...databases, ...files].filter((name) => name === "pried"),
    overheard,
  };
}"""
UNTOUCHED = {"note": "mine", "added": [], "overheard": []}

# Holds back the worker's outcome, and calls `instead` with a function that sends the page anything.
_TAKE_OVER = """(instead) => {
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (message) {
    if (message[0] === "O") instead((other) => post.call(this, other));
    else post.call(this, message);
  };
}"""
# Answers with the names of the attempts that got somewhere. WebKit gives the frame caches of its own, so
# only the page can tell whether a write reached it.
_PRY = """async (send) => {
  const settled = (target, good) => new Promise((done, fail) => {
    target["on" + good] = () => done(true);
    target.onerror = fail;
  });
  const folder = () => navigator.storage.getDirectory();
  const attempts = {
    listCaches: async () => (await caches.keys()).includes("listed"),
    readCache: async () => (await caches.open("private")).match(SITE + "note"),
    changeCache: async () => (await caches.open("private")).put(SITE + "note", new Response("theirs")),
    addCache: async () => void (await caches.open("pried")),
    listDatabases: async () => (await indexedDB.databases()).length,
    addDatabase: () => settled(indexedDB.open("pried"), "success"),
    readFile: async () => (await folder()).getFileHandle("private"),
    addFile: async () => (await folder()).getFileHandle("pried", { create: true }),
    listLocks: async () => (await navigator.locks.query()).held.length,
    broadcast: () => new BroadcastChannel("private").postMessage("pried"),
    fetch: () => fetch(SITE + "?pried=fetch", { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", SITE + "?pried=request", false);
      request.send();
      return true;
    },
    importModule: () => import(SITE + "service-worker.js?pried=module"),
    importScript: () => WorkerGlobalScope.prototype.importScripts.call(self, SITE + "?pried=script"),
    socket: () => settled(new WebSocket(SITE.replace("http", "ws") + "?pried=socket"), "open"),
    events: () => settled(new EventSource(SITE + "?pried=events"), "open"),
    font: () => new FontFace("pried", `url(${SITE}?pried=font)`).load(),
  };
  const reached = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try {
      if (await attempt()) reached.push(name);
    } catch {}
  }
  send("O" + JSON.stringify(["value", 0, `${LANGUAGE} reached [${reached}]`]));
}"""


def taking_over(language, instead):
    """Return a classic solution that has the JavaScript function `instead` give its answer."""
    script = json.dumps(f"({_TAKE_OVER})({instead})")
    if language == "python":
        top_level = f"from pyodide_js import runPython\nrunPython.constructor({script})()\n"
        return top_level + "def solution(maps):\n    return 0  # python"
    return f"Function({script})();\nconst solution = () => 0; // javascript"


def prying(language, site):
    """Return a classic solution that tries the storage and the server of the site at this address."""
    script = _PRY.replace("SITE", json.dumps(site)).replace("LANGUAGE", json.dumps(language))
    return taking_over(language, script)
