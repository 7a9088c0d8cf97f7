// The page with its back end in a Web Worker. scripts/site runs this.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { fingerprint, siteData } from "./site-data.ts";

const { games, files } = await siteData(process.env.FOLKPLAY_WASM ?? "FOLKPLAY_WASM is not set");

const link = (rel: string, href: string) => ({
  tag: "link",
  attrs: { rel, href },
  injectTo: "head" as const,
});

const installable: Plugin = {
  name: "installable",
  transformIndexHtml: {
    order: "post",
    handler: () => [
      link("manifest", "manifest.webmanifest"),
      link("apple-touch-icon", "icon-192.png"),
    ],
  },
  generateBundle() {
    const own = readdirSync("site").map((path) => ({ path, source: readFileSync(`site/${path}`) }));
    for (const { path, source } of [...files, ...own])
      this.emitFile({ type: "asset", fileName: path, source });
  },
  writeBundle({ dir = "" }) {
    const entries = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((it) =>
      it.isFile(),
    );
    const all = entries
      .map((it) => relative(dir, join(it.parentPath, it.name)).replaceAll("\\", "/"))
      .sort();
    const shell = all.filter((path) => path !== "sw.js" && !path.startsWith("data/"));
    const version = fingerprint(Buffer.concat(shell.map((path) => readFileSync(join(dir, path)))));
    // Some hosts redirect index.html to its folder, and a redirect may not answer a navigation.
    const paths = shell.map((path) => (path === "index.html" ? "./" : path));
    const script = readFileSync(join(dir, "sw.js"), "utf8");
    writeFileSync(
      join(dir, "sw.js"),
      `const SITE_SHELL = ${JSON.stringify({ version, paths })};\n${script}`,
    );
  },
};

export default defineConfig({
  base: "./",
  plugins: [installable],
  resolve: { alias: { "./socket": "../offline/link" } },
  define: {
    SITE_CATALOG: games,
    SITE_FILES: Object.fromEntries(
      files.map(({ name, path, source }) => [name, { path, bytes: source.length }]),
    ),
  },
  build: {
    emptyOutDir: true,
    modulePreload: false,
    cssCodeSplit: false,
    reportCompressedSize: false,
  },
  logLevel: "warn",
  worker: {
    rolldownOptions: {
      // A service worker serves only what is beside or below it.
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
