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
  const [ANSWER_MS, START_MS] = [5000, 120_000];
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

  // One frame serves worker after worker, so that Python is fetched and compiled once.
  class Frame {
    static current = null;
    element = document.createElement("iframe");
    users = 0;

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
      this.send({ script });
    }

    send(message, transferred) {
      this.element.contentWindow.postMessage(message, "*", transferred);
    }

    // Returns whether the frame answers. Where it has a process of its own, code can bring that down unnoticed.
    isAlive() {
      const { port1, port2 } = new MessageChannel();
      this.send({ ping: port2 }, [port2]);
      return new Promise((answer) => {
        port1.onmessage = () => answer(true);
        setTimeout(answer, ANSWER_MS, false);
      }).finally(() => port1.close());
    }

    async givePython(runtime) {
      const python = await pythonFiles(runtime);
      this.send({ python }, [python.wasm, python.library]);
    }

    // Gives the frame to no further worker.
    retire() {
      if (Frame.current === this) Frame.current = null;
    }

    // Removes a retired frame once the last of its workers has stopped.
    release() {
      if (!--this.users && Frame.current !== this) this.element.remove();
    }
  }

  // Returns a frame that has all that this language needs. The caller has to release it.
  async function frameFor(language, runtime) {
    const isNew = !Frame.current;
    const frame = (Frame.current ??= new Frame());
    frame.users++;
    try {
      await (frame.opened ??= frame.open());
      if (isNew || (await frame.isAlive())) {
        if (language === "python" || language === "trace") await (frame.hasPython ??= frame.givePython(runtime));
        return frame;
      }
    } catch (error) {
      frame.retire();
      frame.release();
      throw error;
    }
    frame.retire();
    frame.release();
    return frameFor(language, runtime);
  }

  // Starts a worker with this `setup`, and returns its `run` and `stop`. `receive` gets what worker.js lists.
  function start(setup, runtime, receive) {
    const { port1: port, port2: guardsPort } = new MessageChannel();
    const fail = (error) => receive?.(`F${error}`);
    const found = frameFor(setup.language, runtime);
    let startTimer;
    port.onmessage = ({ data }) => {
      clearTimeout(startTimer);
      receive(data);
    };
    found.then((frame) => {
      if (!receive) return;
      frame.send({ setup, port: guardsPort }, [guardsPort]);
      startTimer = setTimeout(fail, START_MS, "The worker did not start");
    }).catch(fail);
    return {
      run: (request) => port.postMessage(request),
      stop() {
        // `receive` is a Python function, and would keep the worker's objects for ever.
        receive = port.onmessage = null;
        clearTimeout(startTimer);
        port.postMessage("stop");
        port.close();
        found.then((frame) => frame.release(), () => {});
      },
    };
  }

  return { start };
})();
