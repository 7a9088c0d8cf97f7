import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect, type Page } from "@playwright/test";

export const BINARY = process.env.FOLKPLAY ?? "../target/release/folkplay";

interface Server {
  url: string;
  minitruco_port: number;
}

/** Runs a real server on a new data folder while `use` lasts. */
export async function withServer(flags: string[], use: (server: Server) => Promise<void>) {
  const data = mkdtempSync(join(tmpdir(), "folkplay-"));
  const usual = ["--no-open", "--json", "--port", "0", "--data", data];
  const server = spawn(BINARY, ["serve", ...usual, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    for await (const line of createInterface(server.stdout)) {
      await use(JSON.parse(line) as Server);
      return;
    }
    throw new Error(`${BINARY} ended without printing its URL`);
  } finally {
    server.kill();
    rmSync(data, { recursive: true, force: true, maxRetries: 3 });
  }
}

function collectErrors(page: Page, errors: string[]) {
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  return page;
}

/** Waiting out the guard on each new control can take much of a long test's time. */
function liftTapGuard() {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its element.
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, options) {
    const isGuard = typeof options === "object" && options.id === "tap-guard";
    return animate.call(this, keyframes, isGuard ? { ...options, duration: 0 } : options);
  };
}

interface Fixtures {
  /** Whether new controls ignore taps for a moment, as they do for people. */
  guardsTaps: boolean;
  errors: string[];
  /** Opens a page in another person's browser. */
  newPerson: () => Promise<Page>;
}

/** Each worker has a server of its own, and any script error or CSP breach fails a test. */
export const test = base.extend<Fixtures, { server: Server }>({
  /* eslint-disable no-empty-pattern -- Playwright reads the pattern for dependencies. */
  server: [({}, use) => withServer(["--minitruco-port", "0"], use), { scope: "worker" }],
  errors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  /* eslint-enable no-empty-pattern */
  guardsTaps: [true, { option: true }],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context, guardsTaps }, use) => {
    if (!guardsTaps) await context.addInitScript(liftTapGuard);
    await use(context);
  },
  page: ({ page, errors }, use) => use(collectErrors(page, errors)),
  newPerson: async ({ browser, errors, guardsTaps }, use) => {
    const pages: Page[] = [];
    await use(async () => {
      const page = collectErrors(await browser.newPage(), errors);
      if (!guardsTaps) await page.addInitScript(liftTapGuard);
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.close();
  },
});
