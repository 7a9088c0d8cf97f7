import { expect, test } from "vitest";
import { piecesIn } from "./selectors";

test("pieces are read column first", () => {
  expect(piecesIn(["..X", "O.."])).toEqual([
    { move: "2,0", colour: 1 },
    { move: "0,1", colour: 2 },
  ]);
});
