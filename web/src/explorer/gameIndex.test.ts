import { expect, test } from "vitest";
import type { ImportedGames } from "../analysis/files";
import { explore, indexOf } from "./gameIndex";

const [START, A, B, C] = [0, 0xfffffff0, 8, 12];

function indexed(...games: [keys: number[], winner?: number | null][]) {
  const base64 = (keys: number[]) =>
    Buffer.from(Uint32Array.from(keys, (key, ply) => key + (ply % 2)).buffer).toString("base64");
  return indexOf({
    games: games.map(([, winner]) => ({ result: winner === undefined ? null : { winner } })),
    keys: games.map(([keys]) => base64(keys)),
  } as ImportedGames);
}

test("a game counts once, for the side that moved, wherever it reached the position", () => {
  const first = indexed([[START, A, B, A, C], 1], [[START, A], 2], [[START, C, B]]);
  const second = indexed([[START, C, A, B], 1], [[A, B], null], [[A, C]]);
  const { visits, tallies } = explore([first, second], A);
  expect(visits.map(({ game, ply }) => [game, ply]).join(" ")).toBe("0,1 1,1 0,2 1,0 2,0");
  expect([...tallies]).toEqual([
    [B, { games: 3, wins: 1, draws: 1, losses: 1 }],
    [C, { games: 1, wins: 0, draws: 0, losses: 0 }],
  ]);
  expect(explore([first], START).tallies.get(A)?.games).toBe(2);
});

test("a choice of colour is no move", () => {
  const { tallies } = explore([indexed([[A, A, B], 1], [[A, A], 1])], A);
  expect([...tallies]).toEqual([[B, { games: 1, wins: 1, draws: 0, losses: 0 }]]);
});
