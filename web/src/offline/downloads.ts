// The module and the trained data: fetched when first wanted, and kept for when there is no network.
import type { Bytes } from "./engine";

const STALLED_AFTER_MS = 20_000;
const MIN_BYTES_PER_MS = 10;

export class DownloadError extends Error {}

/** What is saved together: the pieces that one file is cut into, or the rest of a family's files. */
export function groupOf(name: string) {
  const folder = name.replace(/\/[^/]*$/, "");
  return folder.includes("/") ? folder : (folder.split("-")[0] ?? "");
}

/** The group of this file's pieces, which most files do not have. */
export const piecesOf = (name: string) => name.replace(/\.bin$/, "");

export const sizeOf = (name: string) => SITE_FILES[name]?.bytes ?? 0;

export const namesIn = (group: string) =>
  Object.keys(SITE_FILES).filter((it) => groupOf(it) === group);

async function unzip(zipped: Blob): Promise<Bytes> {
  const stream = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** `root` is the site's address. Sites that share an origin keep their files apart. */
export function downloadsAt(root: URL, onUnstored: () => void) {
  const open = async () => caches.open(`folkplay data ${root.pathname}`);
  const urlOf = (name: string) => new URL(SITE_FILES[name]?.path ?? name, root).href;
  const cached = (name: string) =>
    open()
      .then((it) => it.match(urlOf(name)))
      .catch(() => undefined);

  async function download(name: string, onBytes?: (count: number) => void) {
    const giving = { up: new AbortController(), timer: 0 };
    const wait = (bytes: number) => {
      clearTimeout(giving.timer);
      const timeout = STALLED_AFTER_MS + bytes / MIN_BYTES_PER_MS;
      giving.timer = self.setTimeout(() => giving.up.abort(), timeout);
    };
    const counted = ({ body }: Response) => {
      const counter = new TransformStream<Bytes, Bytes>({
        transform(chunk, controller) {
          wait(0);
          onBytes?.(chunk.length);
          controller.enqueue(chunk);
        },
      });
      return new Response(body?.pipeThrough(counter));
    };
    try {
      wait(onBytes ? 0 : sizeOf(name));
      const response = await fetch(urlOf(name), { signal: giving.up.signal });
      // Bytes that are not counted never take up this worker's memory.
      const zipped = await (onBytes ? counted(response) : response).blob();
      // An error page or a hotel's login form must not be kept in its place.
      if (zipped.size !== sizeOf(name)) throw new Error("another file has come");
      await open()
        .then((it) => it.put(urlOf(name), new Response(zipped)))
        .catch(onUnstored);
      return zipped;
    } catch (cause) {
      throw new DownloadError(name, { cause });
    } finally {
      clearTimeout(giving.timer);
    }
  }

  async function keptUrls() {
    return new Set(
      (
        await open().then(
          (it) => it.keys(),
          () => [],
        )
      ).map(({ url }) => url),
    );
  }

  return {
    download,
    async read(name: string, onBytes?: (count: number) => void) {
      const kept = await cached(name)
        .then(async (it) => it && unzip(await it.blob()))
        .catch(() => undefined);
      return kept ?? unzip(await download(name, onBytes));
    },
    async absent(names: string[]) {
      const kept = await keptUrls();
      return names.filter((name) => !kept.has(urlOf(name)));
    },
    /** The groups that anything has been fetched for, by this version of the site or another. */
    async groups() {
      const folder = new URL("data/", root).href;
      return [...new Set([...(await keptUrls())].map((url) => groupOf(url.slice(folder.length))))];
    },
    async dropOutdated() {
      const current = new Set(Object.keys(SITE_FILES).map(urlOf));
      for (const url of await keptUrls()) if (!current.has(url)) await (await open()).delete(url);
    },
  };
}
