import { defineConfig } from "vite";
import { oneFile } from "./one-file.ts";

export default defineConfig({
  plugins: [oneFile()],
  // One file has nowhere to fetch a language from.
  resolve: { alias: { "./locale": "./englishLocale" } },
  publicDir: false,
  build: {
    outDir: "../crates/arena/page",
    emptyOutDir: true,
    modulePreload: false,
    assetsInlineLimit: Infinity,
    rolldownOptions: { input: "report.html" },
  },
});
