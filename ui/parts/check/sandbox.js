// The page's end of the frame in which someone's code runs. sandbox.py loads it, and guard.js is the frame's end.
//
// The frame is sandboxed, so the browser gives it and its workers an origin that has no storage and is not the page's.
// Its policy lets it load nothing. So what a worker needs is fetched here, and handed in as a copy.
"use strict";

window.mazeSandbox ??= (() => {
  // The page's policy holds in the frame as well, and allows no inline script but guard.js.
  const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
  // A browser may slow down the process of a frame that is not displayed, and the code has a time limit.
  const UNSEEN = "position: fixed; top: 0; left: 0; width: 1px; height: 1px; border: 0; opacity: 0; pointer-events: none";
  // A frame that has not answered for so many pings is lost. Pings are counted, so a page that stalls loses no frame.
  const [PING_MS, MOST_UNANSWERED] = [200, 25];
  const START_MS = 120_000;
  const here = document.currentScript.src;

  async function download(address, as) {
    const response = await fetch(new URL(address, here));
    if (!response.ok) throw new Error(`Cannot load ${address}`);
    return response[as]();
  }

  async function pythonFiles(runtime) {
    const [loader, interpreter, lock, wasm, library, harnesses] = await Promise.all([
      download(`${runtime}pyodide/pyodide.mjs`, "text"),
      download(`${runtime}pyodide/pyodide.asm.mjs`, "text"),
      download(`${runtime}pyodide/pyodide-lock.json`, "text"),
      download(`${runtime}pyodide/pyodide.asm.wasm`, "arrayBuffer"),
      download(`${runtime}pyodide/python_stdlib.zip`, "arrayBuffer"),
      download(`${runtime}checker/harnesses.json`, "json"),
    ]);
    return { loader, interpreter, lock, wasm, library, harnesses };
  }

  // One frame serves worker after worker, so that Python is fetched and compiled once. Where it has a process of its
  // own, one worker can bring that down with all the others, and the browser tells nobody. Hence the pings.
  class Frame {
    static current = null;
    element = document.createElement("iframe");
    users = new Set(); // For each worker, the function that tells it that the frame is lost.
    unanswered = 0;

    // Adds the frame to the page. `send` has to wait for this.
    async open() {
      const [guard, script] = await Promise.all([download("check-guard.js", "text"), download("check-worker.js", "text")]);
      const attributes = { sandbox: "allow-scripts", style: UNSEEN, tabindex: -1, "aria-hidden": true };
      for (const [name, value] of Object.entries(attributes)) this.element.setAttribute(name, value);
      this.element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${guard}</script>`;
      await new Promise((loaded) => {
        this.element.onload = loaded;
        document.body.append(this.element);
      });
      const { port1, port2 } = new MessageChannel();
      this.send({ script, pings: port2 }, [port2]);
      this.pings = port1;
      port1.onmessage = () => (this.unanswered = 0);
    }

    send(message, transferred) {
      this.element.contentWindow?.postMessage(message, "*", transferred);
    }

    ping() {
      if (!this.pings) return;
      this.pings.postMessage(0);
      if (++this.unanswered <= MOST_UNANSWERED) return;
      this.retire();
      // The process may only have been held up, and must not go on with the code.
      this.element.remove();
      for (const lose of [...this.users]) lose();
    }

    // Waits until the frame has all that this language needs.
    async prepare(language, runtime) {
      await (this.opened ??= this.open());
      if (language === "python" || language === "trace") await (this.hasPython ??= this.givePython(runtime));
    }

    async givePython(runtime) {
      const python = await pythonFiles(runtime);
      this.send({ python }, [python.wasm, python.library]);
    }

    // Gives the frame to no further worker.
    retire() {
      if (Frame.current === this) Frame.current = null;
    }

    hold(user) {
      if (!this.users.size) this.pinging = setInterval(() => this.ping(), PING_MS);
      this.users.add(user);
    }

    // Removes a retired frame once the last of its workers has stopped.
    release(user) {
      this.users.delete(user);
      if (this.users.size) return;
      clearInterval(this.pinging);
      if (Frame.current !== this) this.element.remove();
    }
  }

  // Starts a worker with this `setup`. `receive` gets what worker.js lists, or L if the worker was lost with its frame.
  function start(setup, runtime, receive) {
    const { port1: port, port2: guardsPort } = new MessageChannel();
    const frame = (Frame.current ??= new Frame());
    const [fail, lose] = [(error) => receive?.(`F${error}`), () => receive?.("L")];
    let startTimer;
    port.onmessage = ({ data }) => {
      clearTimeout(startTimer);
      receive(data);
    };
    frame.hold(lose);
    frame.prepare(setup.language, runtime).then(() => {
      if (!receive) return;
      frame.send({ setup, port: guardsPort }, [guardsPort]);
      startTimer = setTimeout(fail, START_MS, "The worker did not start");
    }).catch((error) => {
      frame.retire();
      fail(error);
    });
    return {
      run: (request) => port.postMessage(request),
      isAwake: () => frame.unanswered <= 1,
      stop() {
        // `receive` is a Python function, and would keep the worker's objects for ever.
        receive = port.onmessage = null;
        clearTimeout(startTimer);
        port.postMessage("stop");
        port.close();
        frame.release(lose);
      },
    };
  }

  return { start };
})();
