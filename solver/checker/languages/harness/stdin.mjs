// The parts of Node with which a program reads its input, the same under Node and in a browser.

export class Exit extends Error {
  constructor(status) {
    super(`process.exit(${status}) was called`);
    this.status = status;
  }
}

class Stream {
  listeners = [];
  on(event, listener) {
    this.listeners.push([event, listener]);
    return this;
  }
  once(event, listener) {
    this.listeners.push([event, listener, true]);
    return this;
  }
  emit(event, value) {
    const heard = this.listeners.filter(([name]) => name === event);
    this.listeners = this.listeners.filter((entry) => !(entry[2] && heard.includes(entry)));
    for (const [, listener] of heard) listener.call(this, value);
  }
  resume() {}
  pause() {}
  prompt() {}
}

// The `process` and `require` of one run on this `text`, and `feed`, which delivers it to whatever listens.
export function surroundings(text, host, write, writeError, onExit) {
  const buffer = () => Object.assign(new TextEncoder().encode(text), { toString: () => text });
  const lines = text.split("\n").slice(0, -1);
  const stdin = Object.assign(new Stream(), { fd: 0, setEncoding: () => (stdin.isText = true) && stdin });
  const readers = [];

  function createInterface() {
    const reader = new Stream();
    reader.question = (prompt, listener) => write(prompt) && reader.once("line", listener);
    reader.close = () => {
      if (!reader.closed) (reader.closed = true), reader.emit("close");
    };
    reader[Symbol.asyncIterator] = async function* () {
      yield* lines;
    };
    readers.push(reader);
    return reader;
  }

  async function feed() {
    await host.settle();
    stdin.emit("data", stdin.isText ? text : buffer());
    // As in Node, the lines that have been read are delivered even after close.
    for (const line of lines) for (const reader of readers) reader.emit("line", line);
    if (readers.length || stdin.listeners.length) await host.settle();
    stdin.emit("end");
    for (const reader of readers) reader.close();
    if (readers.length || stdin.listeners.length) await host.settle();
  }

  // The judge runs a program in the root folder, so a relative path finds standard input too.
  function readFileSync(file, options) {
    if (file === 0 || /^(\.?\/)?dev\/stdin$/.test(file)) return (options?.encoding ?? options) ? text : buffer();
    throw new Error(`ENOENT: no such file or directory, open '${file}'`);
  }

  const exit = (status = 0) => {
    onExit();
    throw new Exit(status);
  };
  const own = { platform: "linux", stdin, stdout: { write }, stderr: { write: writeError }, exit };
  const process = Object.create(host.process, Object.getOwnPropertyDescriptors(own));
  const join = (...parts) => parts.reduce((path, part) => (part.startsWith("/") ? part : `${path}/${part}`));
  const modules = {
    fs: { readFileSync, writeSync: (file, data) => (file === 1 ? write : writeError)(data), existsSync: () => false },
    readline: { createInterface },
    path: { join, resolve: join },
    os: { EOL: "\n", platform: () => "linux" },
    process,
  };
  const require = (name) => modules[name.replace("node:", "")] ?? host.require(name);
  return { process, require, feed };
}
