import { readdirSync, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { dailyPuzzle, FRESH, nextPuzzle } from "../src/puzzles/progress";
import type { Puzzle } from "../src/puzzles/puzzle";
import { review } from "./analysis";
import { expectAccessible } from "./axe";
import { test } from "./fixtures";
import { play } from "./grid";
import { test as siteTest } from "./site";
import { button, expectNoSideScroll, expectPlies, link } from "./table";

test.use({ guardsTaps: false });

const setOf = (game: string) =>
  gunzipSync(readFileSync(`puzzles/${game}.bin`))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Puzzle);

const verdict = (page: Page) => page.locator(".puzzle [role=status]");

async function rating(page: Page) {
  const text = await page.getByRole("heading", { name: "Your puzzle rating" }).innerText();
  return Number(/\d+/.exec(text));
}

async function open(page: Page, game: string) {
  await page.goto("./");
  await link(page, "Puzzles").click();
  await expect(verdict(page)).toHaveText("Find the best move.");
  await page.getByLabel("Game", { exact: true }).selectOption(game);
}

test("the sets have their counts, within a megabyte", () => {
  const counts = ["damas", "draughts", "caro", "renju", "kropki", "truco"].map(
    (it) => setOf(it).length,
  );
  expect(counts).toEqual([1000, 1000, 1000, 1000, 300, 300]);
  const sizes = readdirSync("puzzles").map((name) => statSync(`puzzles/${name}`).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1e6);
});

async function solvesAndFails(page: Page) {
  const set = setOf("caro");
  const { moves = [], solution = [] } = nextPuzzle(set, FRESH) ?? {};
  await open(page, "Caro");
  for (const [index, move] of solution.entries()) {
    await expectPlies(page, moves.length + index);
    if (index % 2 === 0) await play(page, move);
  }
  await expect(verdict(page)).toContainText("Solved!");
  await expect.poll(() => rating(page)).toBeGreaterThan(FRESH.rating);
  await expectAccessible(page);

  const [before, daily] = [await rating(page), dailyPuzzle(set, new Date())];
  await page.getByLabel("Of the day").check();
  await expectPlies(page, daily?.moves.length ?? 0);
  await play(page, ["0,0", "14,14", "0,14"].find((it) => !daily?.moves.includes(it)) ?? "");
  await expect(verdict(page)).toContainText(/That is not it.*The answer to it/);
  await expectNoSideScroll(page);
  await button(page, "Show the solution").click();
  await expect(verdict(page)).toContainText("Solution:");
  await page.reload();
  await expect.poll(() => rating(page)).toBeLessThan(before);
}

test("a puzzle is answered, rated, and refuted when it is failed", ({ page }) =>
  solvesAndFails(page));

siteTest("puzzles need no server", ({ page }) => solvesAndFails(page));

test("Truco's puzzles give their reason", async ({ page }) => {
  await open(page, "Truco");
  await expect(page.locator(".felt")).toBeVisible();
  await button(page, "Show the solution").click();
  await expect(verdict(page)).toContainText(/wins [\d.]+% of matches.*wins [\d.]+% of matches/);
});

test("a reviewed blunder becomes a puzzle, until it is solved", async ({ page }) => {
  // Both have an open three, and the first player plays elsewhere.
  await page.goto(
    "./#/analysis?game=gomoku&moves=7,7+2,2+8,7+3,2+9,7+4,2+14,14+5,2&seat=1&task=review",
  );
  await expect(review(page)).toHaveAttribute("aria-busy", "false");
  await page.goto("./#/puzzles");
  await page.getByLabel("My mistakes").check();
  await expectPlies(page, 6);
  await play(page, "10,7");
  await expect(verdict(page)).toContainText("Solved!");
  await button(page, "Next puzzle").click();
  await expect(page.getByText("Review one of your games")).toBeVisible();
});
