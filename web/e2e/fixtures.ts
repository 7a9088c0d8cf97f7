import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";

export const BINARY = process.env.FOLKPLAY ?? "../target/release/folkplay";

async function urlIn(output: NodeJS.ReadableStream) {
  for await (const line of createInterface(output)) {
    const url = /http:\/\/\S+/.exec(line)?.[0];
    if (url) return url;
  }
  throw new Error(`${BINARY} ended without printing its URL`);
}

/** Each worker has a real server of its own, and any script error or CSP breach fails a test. */
export const test = base.extend<object, { server: string }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const data = mkdtempSync(join(tmpdir(), "folkplay-"));
      const server = spawn(BINARY, ["serve", "--no-open", "--port", "0", "--data", data], {
        stdio: ["ignore", "pipe", "inherit"],
      });
      await use(await urlIn(server.stdout));
      server.kill();
      rmSync(data, { recursive: true, force: true, maxRetries: 3 });
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});
