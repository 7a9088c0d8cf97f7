import { expect, test } from "vitest";
import { dotsIn, hasLiveDot, playablePoints, readMove, writeMove } from "./selectors";

const CAPTURE = "1,2/1,0;0,1;1,2;2,1";

test("a move is read and written with its chains", () => {
  const { point, chains } = readMove(CAPTURE);
  expect([point, chains]).toEqual(["1,2", [["1,0", "0,1", "1,2", "2,1"]]]);
  expect(writeMove("1,2", chains)).toBe(CAPTURE);
  expect(readMove("ground").point).toBeNull();
});

test("a point keeps its capture, whichever way round it is listed", () => {
  const expected = new Map([
    ["0,0", []],
    ["1,2", readMove(CAPTURE).chains],
  ]);
  expect(playablePoints(["0,0", "1,2", CAPTURE, "ground"])).toEqual(expected);
  expect(playablePoints([CAPTURE, "1,2", "0,0"])).toEqual(expected);
});

test("a dot that another seat holds is captured", () => {
  const marks = { dots: [".12"], holders: ["111"] };
  expect(dotsIn(marks)).toEqual([
    { point: "1,0", seat: 1, captured: false },
    { point: "2,0", seat: 2, captured: true },
  ]);
  const live = ["0,0", "1,0", "2,0"].map((point) => hasLiveDot(marks, point, 1));
  expect(live).toEqual([false, true, false]);
});
