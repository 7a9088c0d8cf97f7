import { expect, test } from "vitest";
import { hrefs, routeOf } from "./route";

test("each link leads to its page, and any other leads home", () => {
  const game = { table: "ab12", round: 3 };
  expect(routeOf(hrefs.table("ab12"))).toEqual({ page: "table", id: "ab12" });
  expect(routeOf(hrefs.replay(game))).toEqual({ page: "replay", game });
  expect(routeOf("#/games/ab12/x").page).toBe("games");
  expect(routeOf(hrefs.results).page).toBe("results");
  expect(["", "#", "#/t/", "#/nothing"].map((hash) => routeOf(hash).page)).toEqual(
    Array(4).fill("home"),
  );
});

test("a link to the study may name a game with its options, and a player", () => {
  expect(routeOf("#/study?game=truco:seats=4&player=fuzzy")).toEqual({
    page: "study",
    game: "truco:seats=4",
    player: "fuzzy",
  });
});
