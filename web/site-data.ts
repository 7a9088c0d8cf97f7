// The site's module and trained data, as files that any host can serve.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expecting, MODULE, startEngine, type Bytes } from "./src/offline/engine.ts";

export const fingerprint = (bytes: Uint8Array | string) =>
  createHash("sha256").update(bytes).digest("hex").slice(0, 10);

/** Asks the module itself for its games, and to cut up what is too large. */
export async function siteData(wasm: string) {
  const store = new Map<string, Bytes>([[`data/${MODULE}`, readFileSync(wasm)]]);
  const engine = await startEngine(await WebAssembly.compile(readFileSync(wasm)), store);
  const { games } = expecting("catalog", engine({ type: "catalog" }));
  for (const crate of readdirSync("../crates")) {
    const folder = `../crates/${crate}/assets`;
    for (const file of existsSync(folder) ? readdirSync(folder) : []) {
      if (!file.endsWith(".bin")) continue;
      store.set(`data/${crate}/${file}`, readFileSync(`${folder}/${file}`));
      expecting("done", engine({ type: "cut", name: `${crate}/${file}` }));
    }
  }
  const files = [...store].map(([name, bytes]) => {
    const source = gzipSync(bytes, { level: 9 });
    // Not .gz, which some hosts would unzip on the way.
    const path = name.replace(/\.\w+$/, `-${fingerprint(source)}.bin`);
    return { name: name.slice("data/".length), path, source };
  });
  return { games, files };
}
