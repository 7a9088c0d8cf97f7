import { expect, test } from "vitest";
import type { Summary } from "../generated/report";
import { headline } from "./headline";
import { player, summary } from "./fixtures";

const duel = (ana: number, rui: number, figures?: Partial<Summary>) =>
  headline(summary([player("Ana", { wins: ana }), player("Rui", { wins: rui })], figures)).replace(
    /\s/g,
    " ",
  );

const field = (...ratings: number[]) =>
  headline(summary(ratings.map((rating, index) => player(`P${index}`, { rating }))));

test("a duel names the leader first", () => {
  expect(duel(6, 4, { elo: 70.4, elo_error: 200 })).toBe("Ana leads Rui by 70 ± 200 Elo");
  expect(duel(4, 6, { elo: -70.4, elo_error: 200 })).toBe("Rui leads Ana by 70 ± 200 Elo");
  expect(duel(1, 1, { elo: 0 })).toBe("Ana and Rui are level");
});

test("a sweep gives a bound, if it is worth giving", () => {
  expect(duel(0, 20, { elo: -180, elo_bound: "upper" })).toBe("Rui leads Ana by at least 180 Elo");
  expect(duel(2, 0, { elo: -90, elo_bound: "lower" })).toBe("Ana leads Rui");
});

test("there is no figure before the first pair", () => {
  expect(duel(0, 0, { games: 0 })).toBe("No game has finished yet");
  expect(duel(0, 1, { games: 1 })).toBe("Rui leads Ana");
});

test("a field has one leader or several", () => {
  expect(field(-50, 80, -30)).toBe("P1 tops a field of 3");
  expect(field(40, -80, 40.001)).toBe("2 players share the lead");
});
