import { expect, test } from "vitest";
import type { TrucoEvent } from "../../generated/cards";
import { cardMove, isCall, placeOf, remarkOf } from "./selectors";

test("the next seat is on the right, and a partner or lone rival is opposite", () => {
  expect([1, 2, 3, 4].map((seat) => placeOf(seat, 2, 4))).toEqual([
    "west",
    "south",
    "east",
    "north",
  ]);
  expect(placeOf(1, 2, 2)).toBe("north");
  expect([2, 4, 6].map((seat) => placeOf(seat, 1, 6))).toEqual([
    "east lower",
    "north",
    "west lower",
  ]);
});

test("a card has only the moves that are listed", () => {
  expect(cardMove(["7e", "7e-down"], "7e", 0, true)).toBe("7e-down");
  expect(cardMove(["7e"], "7e", 0, true)).toBeUndefined();
  expect(cardMove(["accept", "fold"], "?", 0, false)).toBeUndefined();
});

test("blind cards keep their dealt numbers", () => {
  expect(cardMove(["card1", "card3"], "?", 1, false)).toBe("card3");
});

test("a call may name its seat", () => {
  expect(isCall("accept@4", "accept")).toBe(true);
});

test("a shout lasts until the next card", () => {
  const shout: TrucoEvent = { type: "raise", seat: 1, stake: 3 };
  const log: TrucoEvent[] = [shout, { type: "accept", seat: 2, stake: 3 }];
  expect(remarkOf(log, 1)).toBe(shout);
  expect(remarkOf([...log, { type: "play", seat: 1, card: "7e" }], 1)).toBeUndefined();
});
