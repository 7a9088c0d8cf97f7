import { defineConfig } from "vitest/config";

// `npm run dev` borrows the tables of a running `folkplay serve --port 8080`.
const server = process.env.FOLKPLAY_URL ?? "http://127.0.0.1:8080";

export default defineConfig({
  base: "./",
  build: { outDir: "../crates/server/page", emptyOutDir: true, modulePreload: false },
  server: { proxy: { "/socket": { target: server, ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
