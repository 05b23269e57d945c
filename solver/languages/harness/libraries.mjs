// The libraries that LeetCode gives to JavaScript: by package on npm, the global names that it provides.
// tools/worker_script.py packs the same ones for the page.
export const LIBRARIES = {
  lodash: ["_"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
};

export const libraryWith = (name) => Object.keys(LIBRARIES).find((library) => LIBRARIES[library].includes(name));

// Returns whether the code may need a library. A class of its own, or `_` as a spare parameter, does not.
function mayNeed(code, library) {
  const uses = (name) =>
    name === "_"
      ? /(?<![\w$])_\s*[.(]|[^=!<>]=\s*_(?![\w$])/.test(code)
      : new RegExp(`\\b${name}\\b`).test(code) && !new RegExp(`^(class|function)\\s+${name}\\b`, "m").test(code);
  return code.includes(library) || LIBRARIES[library].some(uses);
}

// Returns the `modules` that the code needs, by package, and their `globals`. `load` gives null for one that is not installed.
export async function librariesFor(code, load) {
  const [modules, globals] = [{}, {}];
  for (const [library, names] of Object.entries(LIBRARIES)) {
    const module = mayNeed(code, library) && (await load(library));
    if (!module) continue;
    modules[library] = module;
    for (const name of names) globals[name] = module[name];
  }
  return { modules, globals };
}
