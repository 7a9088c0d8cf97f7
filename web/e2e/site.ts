// The site that has no server, on a host that does nothing but serve files from a sub-path.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base } from "./fixtures";

const SITE = process.env.FOLKPLAY_SITE ?? "../site";

const FOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export type Host = Awaited<ReturnType<typeof hostSite>>;

async function hostSite() {
  const host = {
    url: "",
    /** Each file that has been served. */
    served: [] as { path: string; bytes: Buffer }[],
    /** Whether a file can be reached now. A browser's own offline mode does not cover its workers. */
    reaches: (path: string) => path !== "",
    /** Stands in for a new version of the site. */
    edit: (_path: string, bytes: Buffer) => bytes,
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(({ url = "", socket }, response) => {
    const path = url.replace(FOLDER, "") || "index.html";
    if (!host.reaches(path)) return void socket.destroy();
    try {
      const bytes = host.edit(
        path,
        readFileSync(join(SITE, url.startsWith(FOLDER) ? path : "nowhere")),
      );
      host.served.push({ path, bytes });
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
  return host;
}

export const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  host: async ({}, use) => {
    const host = await hostSite();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

export interface Search {
  game: string;
  moves: string[];
  player: string;
  nodes: number;
  seed: number;
}

/** Has one of the site's own search workers analyse these positions in turn. The page must be on the site. */
export function searchInBrowser(page: Page, searches: Search[]) {
  const paths = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  return page.evaluate(
    async ({ paths, searches }) => {
      const unzip = async (path: string) => {
        const stream = (await fetch(path)).body?.pipeThrough(new DecompressionStream("gzip"));
        return new Uint8Array(await new Response(stream).arrayBuffer());
      };
      const files = new Map<string, Uint8Array<ArrayBuffer>>();
      for (const path of paths.filter((it) => /^data.*\.bin$/.test(it) && !it.includes("truco"))) {
        files.set(path.replace(/-\w+\.bin$/, ".bin"), await unzip(path));
      }
      const module = await WebAssembly.compile(
        files.get("data/engine/folkplay.bin") ?? new Uint8Array(),
      );
      const worker = new Worker(paths.find((it) => it.includes("searchScript")) ?? "", {
        type: "module",
      });
      const found = [];
      for (const { game, moves, player, nodes, seed } of searches) {
        const job = {
          record: { game, moves },
          players: [[1 + (moves.length % 2), player]],
          nodes,
          is_analysis: true,
          seed,
        };
        const began = performance.now();
        worker.postMessage({ module, files, command: { type: "think", job }, isLastTry: true });
        files.clear();
        const choice = await new Promise<{ mv: string; value: number } | undefined>((resolve) => {
          worker.onmessage = ({ data }: MessageEvent<{ output?: { best_move: never } | null }>) => {
            if ("output" in data) resolve(data.output?.best_move);
          };
        });
        found.push({
          move: choice?.mv,
          value: choice?.value,
          seconds: (performance.now() - began) / 1000,
        });
      }
      worker.terminate();
      return found;
    },
    { paths, searches },
  );
}
