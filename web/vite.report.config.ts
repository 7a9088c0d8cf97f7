import { defineConfig } from "vite";
import { oneFile } from "./one-file.ts";

export default defineConfig({
  plugins: [oneFile()],
  build: {
    outDir: "../crates/arena/page",
    emptyOutDir: true,
    modulePreload: false,
    assetsInlineLimit: Infinity,
    rolldownOptions: { input: "report.html" },
  },
});
