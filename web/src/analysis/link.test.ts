import { expect, test } from "vitest";
import { routeOf } from "../route";
import { analysisHref, type AnalysisLink } from "./link";

const read = (href: string) => (routeOf(href) as { link: AnalysisLink | null }).link;

test("a link holds a position, whatever is in its moves and names", () => {
  const link: AnalysisLink = {
    game: "truco:seats=4,mode=velha",
    position: "10-4/2",
    moves: ["deal:-:6p,Jc,7e:?,?,?", "accept@4", "3,4/3,4;4,5"],
    ply: 0,
    ending: { winner: 2, reason: "time" },
    names: ["A&B=#%2C", "", "Tião"],
    seat: 2,
    task: "review",
  };
  expect(read(analysisHref(link))).toEqual(link);
});

test("a link that has been shared keeps its meaning", () => {
  expect(read("#/analysis?game=caro:size=20&moves=7,7+8,8&ply=99")).toMatchObject({
    game: "caro:size=20",
    moves: ["7,7", "8,8"],
    ply: 2,
  });
  expect(read("#/analysis")).toBeNull();
  const { moves } = read("#/analysis?game=cego&moves=envido+accept+said:23,ok+7e") ?? {};
  expect(moves).toEqual(["envido", "accept said:23,ok", "7e"]);
});
