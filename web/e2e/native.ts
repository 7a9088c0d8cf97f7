import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY } from "./fixtures";
import type { Search } from "./site";

/** The same search by the binary, with nothing in its data folder. */
export function searchNatively({ game, moves, ...limits }: Search) {
  const data = mkdtempSync(join(tmpdir(), "folkplay-"));
  const flags = Object.entries({ ...limits, moves: moves.join(" "), data }).map(
    ([key, value]) => `--${key}=${value}`,
  );
  const output = execFileSync(BINARY, ["analyze", game, "--json", ...flags], { encoding: "utf8" });
  rmSync(data, { recursive: true });
  return JSON.parse(output) as { move: string; value: number; nodes: number; seconds: number };
}
