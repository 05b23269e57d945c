// Keeps one whole build for use offline. The build puts BUILD, with `version` and `files`, above this.
//
// The page itself comes from the network when there is one, so a visit or a reload always brings the
// newest deploy. Versions cannot mix: a page names only files in folders named after their content.
//
// There is no skipWaiting: Chromium never answers a reload that comes while it swaps workers under an
// open page. Nor is it needed, since whichever worker is in charge serves the newest whole build.

const scope = self.registration.scope;
// Other sites share a github.io origin, and its caches. Only those with this prefix are ours.
const prefix = `maze-escape ${scope} `;
const own = prefix + BUILD.version;
const PATIENCE_MS = 2500;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

async function findKept(address) {
  for (const cacheName of (await ourCaches()).reverse()) {
    const kept = await caches.match(address, { cacheName });
    if (kept) return kept;
  }
}

const isHashed = (address) => ["assets/", "runtime/"].some((folder) => address.startsWith(scope + folder));

async function download(file) {
  const address = new URL(file, scope).href;
  const response = isHashed(address)
    ? ((await findKept(address)) ?? (await fetch(address)))
    : await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`Cannot keep ${address}`);
  // Read at once: an unread body holds on to its connection, and there are only a few.
  const body = await response.blob();
  if (file === "./" && !(await body.text()).includes(BUILD.version)) throw new Error("Another deploy has landed");
  return [address, new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") } })];
}

// Nothing is stored until everything has arrived, so a failed install leaves the last build in charge.
// The page goes in last: a cache that has it is whole.
async function install() {
  const [front, ...rest] = await Promise.all(["./", ...BUILD.files].map(download));
  await caches.delete(own); // After a roll-back it may exist, and it has to be the newest.
  const cache = await caches.open(own);
  await Promise.all(rest.map((entry) => cache.put(...entry)));
  await cache.put(...front);
}

// An open page holds a lock named after its build's cache, and may yet load a part or the engine from it.
async function dropOlderBuilds() {
  const inUse = (await navigator.locks.query()).held.map((lock) => lock.name);
  const names = await ourCaches();
  const pages = await Promise.all(names.map((cacheName) => caches.match(scope, { cacheName })));
  const older = names.slice(0, Math.max(0, pages.findLastIndex(Boolean)));
  await Promise.all(older.filter((name) => !inUse.includes(name)).map((name) => caches.delete(name)));
}

async function page(request) {
  const kept = await findKept(scope);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const answer = fresh.then((response) => (response.status < 500 ? response : kept), () => kept);
  // A reload asks for the newest version, so it waits. A visit on a bad line does not.
  if (request.isReloadNavigation || request.cache !== "default") return answer;
  return Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(address)) {
    event.respondWith(page(request));
    event.waitUntil(dropOlderBuilds());
  } else if (isHashed(address)) {
    event.respondWith(findKept(address).then((kept) => kept ?? fetch(request)));
  } else if (BUILD.files.some((file) => scope + file === address)) {
    event.respondWith(fetch(request).catch(() => findKept(address)));
  }
});
