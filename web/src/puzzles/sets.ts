// The puzzles that come with the page: gzipped output of `folkplay puzzles`.
import type { Puzzle } from "./puzzle";
import { words } from "./words";

// Not .gz, which some hosts would unzip on the way.
const urls = import.meta.glob<string>("../../puzzles/*.bin", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

const urlOf = (game: string) => urls[`../../puzzles/${game}.bin`];

export const hasPuzzles = (game: string) => urlOf(game) !== undefined;

export async function loadSet(game: string) {
  try {
    const { body } = await fetch(urlOf(game) ?? "");
    const text = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
    return text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as Puzzle);
  } catch (cause) {
    throw new Error(words.unfetched, { cause });
  }
}
