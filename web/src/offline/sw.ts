// The service worker. It serves one version of the page, whole. A new one takes over once its files
// are all here, and no tab has the old.
import { downloadsAt, namesIn } from "./downloads";

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** The build writes these in last of all, when it knows them. */
declare const SITE_SHELL: { version: string; paths: string[] };

const scope = self as unknown as { clients: { claim(): Promise<void> } };
const root = new URL(".", location.href);
const { version, paths } = SITE_SHELL;
const [prefix, downloads] = [`folkplay page ${root.pathname} `, downloadsAt(root, () => undefined)];

async function install() {
  const cache = await caches.open(prefix + version);
  await cache.addAll(paths.map((path) => new Request(new URL(path, root), { cache: "no-cache" })));
  // A game that played offline before an update must do so after it.
  if ((await caches.keys()).filter((name) => name.startsWith(prefix)).length === 1) return;
  const wanted = (await downloads.groups()).flatMap(namesIn);
  for (const name of await downloads.absent(wanted)) await downloads.download(name);
}

async function activate() {
  const isOld = (name: string) => name.startsWith(prefix) && name !== prefix + version;
  for (const name of (await caches.keys()).filter(isOld)) await caches.delete(name);
  await downloads.dropOutdated();
  await scope.clients.claim();
}

async function respond(request: Request) {
  const url = request.url.replace(/\/index\.html\b/, "/");
  const options = { cacheName: prefix + version, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(url, options)) ?? fetch(request);
}

addEventListener("install", (event) => (event as ExtendableEvent).waitUntil(install()));
addEventListener("activate", (event) => (event as ExtendableEvent).waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  // The data has a cache of its own, and passing it through here would cost memory.
  if (!request.url.startsWith(`${root.href}data/`))
    (event as FetchEvent).respondWith(respond(request));
});
