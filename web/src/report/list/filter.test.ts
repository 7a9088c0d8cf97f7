import { expect, test } from "vitest";
import { replay } from "../fixtures";
import { NO_FILTER, matches, type Filter } from "./filter";

const GAMES = [
  replay({ number: 1, players: [0, 1], winner: 1 }),
  replay({ number: 2, players: [1, 0], winner: 2, forfeit: "crash" }),
  replay({ number: 3, players: [2, 0], winner: 1 }),
  replay({ number: 4, players: [1, 2], winner: null }),
];

test.each<[Partial<Filter>, number[]]>([
  [{}, [1, 2, 3, 4]],
  [{ player: 0 }, [1, 2, 3]],
  [{ player: 0, outcome: "won" }, [1, 2]],
  [{ player: 0, outcome: "lost" }, [3]],
  [{ outcome: "won" }, [1, 3]],
  [{ outcome: "drawn" }, [4]],
  [{ onlyForfeits: true }, [2]],
])("%j keeps %j", (filter, numbers) => {
  const kept = GAMES.filter((game) => matches(game, { ...NO_FILTER, ...filter }));
  expect(kept.map(({ number }) => number)).toEqual(numbers);
});
