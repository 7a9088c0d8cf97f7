import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { paste, review } from "./analysis";
import { expectAccessible } from "./axe";
import { BINARY, test } from "./fixtures";
import { play, tap } from "./grid";
import {
  ANA_AND_RUI,
  button,
  expectNoSideScroll,
  expectPlies,
  link,
  move,
  resign,
  result,
  square,
  start,
} from "./table";

const bestLines = (page: Page) =>
  page.getByRole("list", { name: "Best lines" }).getByRole("button");

const slide = (page: Page, from: string, to: string) =>
  move(page, async () => {
    for (const name of [from, to]) await square(page, name).click();
  });

const DAMAS = '[GameType "26"][FEN "W:W22,30,31:B6,9,11"] 1. 22-17 9-13 2. 30-26 *';

/** Each record ends in a blunder by the first seat. */
const GAMES = [
  {
    game: "Caro",
    text: "h8 i9 h9 h10 j8 g11 a1",
    plies: 7,
    bad: (page: Page) => play(page, "14,14"),
    good: (page: Page) => play(page, "8,6"),
  },
  {
    game: "Damas",
    text: DAMAS,
    plies: 3,
    bad: (page: Page) => slide(page, "c1", "b2"),
    good: (page: Page) => slide(page, "b4", "c5"),
  },
  {
    game: "Kropki",
    text: "(;GM[40]SZ[6]RU[classic]AB[bc][cb][dc]AW[cc][ed][be];B[aa])",
    plies: 1,
    bad: (page: Page) => move(page, () => tap(page, "5,0")),
    good: (page: Page) => move(page, () => tap(page, "2,3")),
  },
  {
    game: "Truco",
    text: "deal:5o:6p,6c,3e:?,?,? 3e raise fold",
    plies: 4,
    bad: (page: Page) => button(page, /^Fold gives/).click(),
    good: (page: Page) =>
      button(page, /^(Accept 3|Seis!)$/)
        .first()
        .click(),
  },
];

for (const { game, text, plies, bad, good } of GAMES) {
  const screens = game === "Damas" ? " @touch @mouse" : "";
  test(`${game}: open, analyse, review and try again${screens}`, async ({ page }) => {
    await paste(page, game, text);
    await expectPlies(page, plies);
    await page.keyboard.press("ArrowLeft");
    await expectPlies(page, plies - 1);
    await expect(bestLines(page).first()).toContainText(/\d+%|Wins/);
    await expect(page.locator(".advised.best, .hinted")).toHaveCount(1);

    await button(page, "Review").click();
    const blunder = review(page).getByRole("listitem").filter({ hasText: "Blunder" }).last();
    await expect(blunder.getByRole("button", { name: "Try again" })).toBeEnabled();
    await expect(blunder).toContainText("Better:");
    await expectNoSideScroll(page);
    await expectAccessible(page);

    await blunder.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator(".advised, .hinted")).toHaveCount(0);
    await bad(page);
    await expect(page.getByText("There is better than that.")).toBeInViewport();
    await button(page, "Try again").click();
    await expectPlies(page, plies - 1);
    await good(page);
    await expect(page.getByText("Yes, that is a good move!")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Done").click();
    await expect(page.locator(".variation").first()).toBeVisible();
  });
}

test("a large file is listed and filtered, and a game keeps its variations", async ({ page }) => {
  const filler = '[Event "Open"][White "Rui"][Black "Bia"][GameType "26"] 1. c3-d4 *\n'.repeat(
    1500,
  );
  const own =
    '[Event "Taça"][White "João"][Black "Ana"][GameType "26"] 1. c3-b4 {Sharp} (1. a3-b4 b6-a5) 1... f6-e5 *';
  await page.goto("/#/analysis");
  const buffer = Buffer.from(filler + own, "latin1");
  await expect(button(page, "Open")).toBeEnabled();
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.pdn", mimeType: "text/plain", buffer });
  await expect(page.getByText("Games: 1501 of 1501")).toBeVisible();
  await page.getByLabel("Event").fill("taca");
  await page.getByLabel("Player", { exact: true }).fill("joao");
  await expectAccessible(page);
  await button(page, "Open game 1501").click();
  await expect(page.locator(".move-tree")).toContainText("Sharp");
  const numbered = ["1.c3-b4", "1.a3-b4", "b6-a5", "1...f6-e5"];
  await expect(page.locator(".move-tree .ply")).toHaveText(numbered);

  for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(square(page, "a5")).toHaveAccessibleName(/black man/);
  await button(page, "Make main line").click();
  await button(page, "Share and export").click();
  const shared = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const download = page.waitForEvent("download");
  await button(page, "Download as PDN").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(
    /1\. a3-b4 \(1\. c3-b4 \{Sharp\}/,
  );
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(shared);
  await button(page, "Play from here").click();
  await expect(button(page, "Resign")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".variation")).toContainText("Sharp");

  await page.goto("about:blank");
  await page.goto(shared);
  await expect(square(page, "a5")).toHaveAccessibleName(/black man/);
  await expect(page.locator(".nameplate").first()).toHaveText("João");
});

test("positions are set up, refused if impossible, and played on", async ({ page }) => {
  await page.goto("/#/analysis?game=damas&task=set-up");
  await button(page, "Clear").click();
  await square(page, "b8").click();
  await button(page, "Black king").click();
  await square(page, "h6").click();
  await button(page, "Analyse").click();
  await expect(page.locator(".said")).not.toBeEmpty();
  await expectAccessible(page);
  await button(page, "White king").click();
  await square(page, "b8").click();
  await button(page, "Analyse").click();
  await button(page, "Play from here").click();
  await expect(page.getByRole("status")).toHaveText("Your turn");
  await expect(square(page, "h6")).toHaveAccessibleName("h6, black king");

  for (const [game, piece] of [
    ["caro:size=5", ".piece"],
    ["kropki:size=5", ".dot"],
  ] as const) {
    await page.goto(`/#/analysis?game=${game}&task=set-up`);
    await expect(page.locator(piece)).toHaveCount(0);
    await tap(page, "1,2");
    await button(page, "Analyse").click();
    await expect(page.locator(`.table ${piece}[data-point="1,2"]`)).toHaveCount(1);
  }
});

test("the board's address does not overwrite that of the next page", async ({ page }) => {
  // The page hears of a new address a moment after it has changed. Here that moment lasts.
  await page.addInitScript(() =>
    addEventListener("hashchange", (event) => event.stopImmediatePropagation()),
  );
  await page.clock.install();
  await page.goto("/#/analysis?game=damas");
  await expectPlies(page, 0);
  await page.clock.pauseAt(Date.now() + 10_000);
  for (const name of ["c3", "d4"]) await square(page, name).click();
  await expect(async () => {
    await page.clock.runFor(20);
    await expect(square(page, "d4")).toHaveAccessibleName(/white man/, { timeout: 100 });
  }).toPass({ intervals: [50] });

  await page.evaluate(() => (location.hash = "#/games"));
  await page.clock.runFor(1000);
  expect(new URL(page.url()).hash).toBe("#/games");
});

test("a Truco hand is entered from one seat, and played on", async ({ page }) => {
  await page.goto("/#/analysis?game=truco");
  await page.getByRole("radio", { name: "Player 2" }).check();
  const pick = (card: string) =>
    page.locator(".card-picker").getByRole("button", { name: card }).click();
  for (const card of ["5 of diamonds", "6 of clubs", "6 of hearts", "3 of spades"])
    await pick(card);
  await expect(page.getByText("What did Player 1 do?")).toBeVisible();
  await expectAccessible(page);
  await pick("King of clubs");
  await expect(bestLines(page)).toHaveCount(4);
  await expect(bestLines(page).first()).toContainText(/\d+%.*played \d+% of the time/);
  await expect(page.locator(".inference")).toContainText("Player 1 may hold");
  await expectNoSideScroll(page);

  await button(page, "Play from here").click();
  await expect(page.getByRole("list", { name: "Hand: You" })).toBeVisible();
  await expect(page.locator(".held:enabled")).toHaveCount(3);
});

test("a newcomer starts low, a finished game is one tap from its review, and losses lower the level", async ({
  page,
}) => {
  await page.goto("/");
  await expect(page.getByLabel("Level: Caro")).toHaveValue("level1");
  await page.getByLabel("Level: Caro").selectOption("Level 3");
  await expect(page.getByLabel("Level: Renju")).toHaveValue("level3");
  await button(page, "Options: Caro").click();
  await page.getByLabel("Clock").selectOption("10 min + 5 s a move");
  await button(page, "Start the game").click();
  await play(page, "7,7");
  await expectPlies(page, 2);
  for (const next of ["Rematch", "Try Level 2"]) {
    await expect(button(page, /^Try/)).toHaveCount(0);
    await resign(page);
    await button(page, next).click();
    await expect(result(page)).toBeHidden();
    if (next === "Rematch") await expectPlies(page, 1);
  }
  await expect(page.locator(".nameplate").first()).toContainText(/level ?2/i);
  await expect(page.getByLabel("Clock: You")).toHaveText(/^(10:00|9:\d\d)$/);

  await start(page, "Caro", { size: "5", ...ANA_AND_RUI });
  for (const point of ["0,0", "0,1", "1,0", "1,1", "2,0", "2,1", "3,0", "3,1", "4,0"])
    await move(page, () => tap(page, point));
  await link(page, "Review").click();
  await button(page, "Rui").click();
  await expect(review(page).getByRole("listitem").last()).toContainText("Blunder");
});

test("a written review works on its own", async ({ page }, info) => {
  const path = info.outputPath("review.html");
  execFileSync(BINARY, ["review", "--file", "-", "--nodes", "5000", "--html", path], {
    input: DAMAS,
  });
  await page.goto(pathToFileURL(path).href);
  await expectAccessible(page);
  await review(page)
    .getByRole("listitem")
    .last()
    .getByRole("button", { name: "Try again" })
    .click();
  for (const name of ["b4", "c5"]) await square(page, name).click();
  await expect(page.getByText("Yes, that is a good move!")).toBeVisible();
});

test("a spectator's Truco review judges nothing, and says why @touch", async ({ page }) => {
  const moves = "deal:5o:?,?,?:?,?,? 3e raise accept 4p raise fold";
  await page.goto(`./#/analysis?${new URLSearchParams({ game: "truco", moves, task: "review" })}`);
  await expect(review(page)).toContainText("No move is judged.");
  await expect(button(page, "Try again")).toHaveCount(0);
});

test("Dots shows the expected lead, and shades who will own each point", async ({ page }) => {
  // The first seat has captured the dot on 3,3.
  const moves = "3,2 3,3 2,3 0,0 4,3 7,7 3,4";
  await page.goto(`./#/analysis?${new URLSearchParams({ game: "kropki:size=8", moves })}`);
  const lead = page.locator(".chances p").first().getByTitle("Expected lead in dots");
  await expect(lead).toHaveText(/^\+\d/);
  const shades = page.locator('.ownership[data-pen="1"]');
  await expect(shades).toHaveCount(0);
  await page.getByRole("switch", { name: "Shade who will own each point" }).check();
  await page.reload();
  await expect(shades.and(page.locator('[d*="M2.5 2.5h"]'))).toHaveCount(1);
  await expectNoSideScroll(page);
});
