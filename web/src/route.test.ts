import { expect, test } from "vitest";
import { hrefs, routeOf } from "./route";

test("each link leads to its page, and any other leads home", () => {
  const game = { table: "ab12", round: 3 };
  expect(routeOf(hrefs.table("ab12"))).toEqual({ page: "table", id: "ab12" });
  expect(routeOf(hrefs.replay(game))).toEqual({ page: "replay", game });
  expect(routeOf("#/games/ab12/x").page).toBe("games");
  expect(routeOf(hrefs.results({ game: null, player: null })).page).toBe("results");
  expect(["", "#", "#/t/", "#/nothing"].map((hash) => routeOf(hash).page)).toEqual(
    Array(4).fill("home"),
  );
});

// These are in people's chats and bookmarks. Add to them, and change none.
test.each([
  ["#/t/ab12", { page: "table", id: "ab12" }],
  ["#/games/ab12/3", { page: "replay", game: { table: "ab12", round: 3 } }],
  [
    "#/analysis?game=damas&position=W:Wc3,h2:Bb6&moves=c3-d4+b6-a5&seat=2&task=review&ply=1&name=Ana+Lu&name=Ti%C3%A3o",
    {
      page: "analysis",
      link: {
        game: "damas",
        position: "W:Wc3,h2:Bb6",
        moves: ["c3-d4", "b6-a5"],
        ply: 1,
        names: ["Ana Lu", "Tião"],
        seat: 2,
        task: "review",
      },
    },
  ],
  [
    "#/analysis?game=caro&moves=7,7&ending=resignation&winner=1",
    { link: { ending: { winner: 1, reason: "resignation" } } },
  ],
])("the shared link %s keeps its meaning", (hash, route) => {
  expect(routeOf(hash)).toMatchObject(route);
});

test("a link to the study may name a game with its options, and a player", () => {
  expect(routeOf("#/study?game=truco:seats=4&player=fuzzy")).toEqual({
    page: "study",
    game: "truco:seats=4",
    player: "fuzzy",
  });
});
