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
  const usual = ["--no-open", "--json", "--port", "0", "--minitruco-port", "0", "--data", data];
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

interface Fixtures {
  errors: string[];
  /** Opens a page in another person's browser. */
  newPerson: () => Promise<Page>;
}

/** Each worker has a server of its own, and any script error or CSP breach fails a test. */
export const test = base.extend<Fixtures, { server: Server }>({
  /* eslint-disable no-empty-pattern -- Playwright reads the pattern for dependencies. */
  server: [({}, use) => withServer([], use), { scope: "worker" }],
  errors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  /* eslint-enable no-empty-pattern */
  baseURL: ({ server }, use) => use(server.url),
  page: ({ page, errors }, use) => use(collectErrors(page, errors)),
  newPerson: async ({ browser, errors }, use) => {
    const pages: Page[] = [];
    await use(async () => {
      const page = collectErrors(await browser.newPage(), errors);
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.close();
  },
});
