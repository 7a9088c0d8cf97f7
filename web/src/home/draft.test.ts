import { expect, test } from "vitest";
import type { CatalogGame } from "../generated/messages";
import { defaultDraft, OPEN_SEAT, seatsOf, startButtons, toSetup, type SetupDraft } from "./draft";

const option = (name: string, ...choices: [string, string]) => ({
  name,
  about: "",
  default: choices[0],
  choices,
  open: false,
});

const game: CatalogGame = {
  name: "truco",
  family: "truco",
  title: "Truco",
  summary: "",
  options: [option("seats", "2", "4"), option("mode", "paulista", "mineiro")],
  players: [
    { name: "master", about: "", options: [] },
    { name: "fuzzy", about: "", options: [option("style", "advanced", "basic")] },
  ],
};

const setup = (changes: Partial<SetupDraft>) =>
  toSetup(game, { ...defaultDraft, ...changes }, ["Cida", "Tião"]);

test("by default a person meets the first engine", () => {
  expect(setup({})).toMatchObject({
    game: "truco",
    position: null,
    seats: [
      { name: "You", player: null },
      { name: "Tião", player: "master" },
    ],
  });
});

test("the seats option sets the number of seats, and defaults stay out of the spec", () => {
  const { game, seats } = setup({ options: { mode: "paulista", seats: "4" } });
  expect(game).toBe("truco:seats=4");
  expect(seats).toHaveLength(4);
});

test("a person's partner is steady, wherever they sit and whatever the opponents' level", () => {
  const players = ["level1", "level7"].map((name) => ({ name, about: "", options: [] }));
  const seated = (seats: SetupDraft["seats"]) =>
    seatsOf({ ...game, players }, { ...defaultDraft, options: { seats: "4" }, seats }).map(
      ({ player }) => player,
    );
  const seat = (player: string | null) => ({ name: "", player, options: {} });
  expect(seated({})).toEqual([null, "level1", "level7", "level1"]);
  expect(seated({ 0: seat("level1"), 1: seat(null) })).toEqual([
    "level1",
    null,
    "level1",
    "level7",
  ]);
  expect(seated({ 2: seat("level1") })[2]).toBe("level1");
});

test("a typed value may have a decimal comma", () => {
  const dots = { ...game, name: "dots", options: [option("komi", "0", "0.5")] };
  expect(toSetup(dots, { ...defaultDraft, options: { komi: " 1,5" } }, []).game).toBe(
    "dots:komi=1.5",
  );
});

test("a shortcut that changes nothing takes the place of Play", () => {
  const [pairs, usual] = [
    { label: "Pairs", options: { seats: "4" } },
    { label: "Singles", options: { seats: "2" } },
  ];
  expect(startButtons(game, [pairs]).map(({ label }) => label)).toEqual(["Play", "Pairs"]);
  expect(startButtons(game, [pairs, usual])).toEqual([usual, pairs]);
});

test("a player carries its options", () => {
  const { seats } = setup({
    seats: { 1: { name: " Rui ", player: "fuzzy", options: { style: "basic" } } },
  });
  expect(seats[1]).toEqual({ name: "Rui", player: "fuzzy:style=basic" });
});

test("of two people, neither is called You", () => {
  const { seats } = setup({ seats: { 1: { name: "", player: null, options: {} } } });
  expect(seats.map((seat) => seat?.name)).toEqual(["Player 1", "Player 2"]);
});

test("seats are open at an online table, and at no other", () => {
  expect(setup({ access: "private" }).seats[1]).toBeNull();
  const seats = { 1: { name: "", player: OPEN_SEAT, options: {} } };
  expect(setup({ seats }).seats[1]?.player).toBe("master");
});
