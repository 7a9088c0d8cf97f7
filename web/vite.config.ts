import { defineConfig } from "vitest/config";

// `npm run dev` borrows the tables of a running `folkplay serve`.
const server = process.env.FOLKPLAY_URL ?? "http://127.0.0.1:7755";

export default defineConfig({
  base: "./",
  build: {
    outDir: "../crates/server/page",
    emptyOutDir: true,
    modulePreload: false,
    cssCodeSplit: false,
  },
  server: { proxy: { "/socket": { target: server, ws: true } } },
  test: { include: ["src/**/*.test.ts"], alias: { "./locale": "./englishLocale" } },
});
