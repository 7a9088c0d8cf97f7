import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { openFeedback, openReport, panel } from "./report";
import { button, expectPlies, history, plies, result } from "./table";

const MARKUP = "</script><b>x";

const rows = (page: Page) => page.locator(".game-row");

test("a round robin of five in a row, with a forfeit and markup for a name @touch @mouse", async ({
  page,
}) => {
  const requests = await openReport(
    page,
    `gomoku master random json:no-such-program --games 2 --for 1:name=${MARKUP}`,
  );
  await expect(page.getByRole("heading", { name: `${MARKUP} tops a field of 3` })).toBeVisible();
  await expect(panel(page, "Cross table")).toContainText("2/2");
  await expect(panel(page, "Forfeits")).toContainText("start:");

  await expect(rows(page)).toHaveCount(6);
  await page.getByLabel("Only forfeits").check();
  await rows(page).first().click();
  await expect(result(page)).toContainText("json:no-such-program forfeited");
  await page.keyboard.press("Escape");

  await page.getByLabel("Only forfeits").uncheck();
  await page.getByRole("combobox", { name: "Player" }).selectOption("random");
  await page.getByRole("combobox", { name: "Result" }).selectOption("Lost");
  await expect(rows(page)).toHaveCount(2);
  await rows(page).first().click();
  await button(page, "Last move").click();
  await expect(page.locator(".winning")).toHaveCount(1);
  await expect(result(page)).toContainText(`${MARKUP} wins`);
  const length = await plies(page);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".piece")).toHaveCount(length - 1);
  await button(page, "Play").click();
  await expectPlies(page, length);
  await button(page, "First move").click();
  await expect(page.locator(".piece")).toHaveCount(0);
  expect(requests).toEqual([]);
});

test("a sequential test of Truco in pairs, with every hand open", async ({ page }) => {
  const requests = await openReport(page, "truco:seats=4 mcts random --games 24 --sprt 0,5");
  await expect(panel(page, "Sequential test")).toContainText("Accept H1");
  await button(page, "Next page").click();
  await expect(rows(page)).toHaveCount(4);

  await rows(page).first().click();
  await expect(page.locator(".hand").getByRole("img", { name: / of / })).toHaveCount(12);
  await button(page, "Last move").click();
  await expect(page.getByRole("group", { name: /: (1[2-9]|2\d) of 12 points/ })).toHaveCount(1);
  await page.getByRole("slider").fill("2");
  await expectPlies(page, 2);
  await button(page, "Back to the report").click();
  await expect(rows(page).first()).toBeFocused();
  expect(requests).toEqual([]);
});

test("a match of Damas is replayed on its board, and Back returns to the report", async ({
  page,
}) => {
  const requests = await openReport(page, "damas master random --games 2");
  await rows(page).first().click();
  await button(page, "Last move").click();
  await expect(history(page)).toContainText(/[a-h]\dx[a-h]\d/);
  await expect(page.locator(".board-bar")).toContainText(/no pieces left|blocked|count|third/);
  await button(page, "First move").click();
  await expect(page.locator(".draughtsman")).toHaveCount(24);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(panel(page, "Ratings")).toBeVisible();
  expect(requests).toEqual([]);
});

test("a match of Polish Kropki is replayed with its bases and its score", async ({ page }) => {
  const requests = await openReport(
    page,
    "kropki:rules=polish,size=8,komi=0.5 alphabeta random --games 2",
  );
  await rows(page).first().click();
  await button(page, "Last move").click();
  await expect(page.locator(".board-bar")).toContainText("The sheet is full");
  await expect(page.locator(".base").first()).toBeVisible();
  await expect(result(page)).toContainText(/wins.*by \d+/);
  await button(page, "First move").click();
  await expect(page.locator(".viewport :is(.dot, .base)")).toHaveCount(0);
  await expect(page.locator(".captures")).toHaveText(["0", "0 + 0.5"]);
  expect(requests).toEqual([]);
});

test("a student's page has the marks, and replays the lost games @touch", async ({ page }) => {
  await openFeedback(page, "planete-h", "random", MARKUP);
  await expect(page.getByRole("heading", { name: MARKUP })).toHaveText(/: [\d.]+ of 14$/);
  await expect(panel(page, "Marks")).toContainText("Legal moves3 of 3");
  await expect(panel(page, "Opponents")).toContainText("level20/2");
  await expect(panel(page, "Where marks were lost")).toContainText("played");
  await expect(rows(page)).toHaveCount(4);
  await rows(page).first().click();
  await button(page, "Last move").click();
  await expect(result(page)).toContainText("level1 wins");
});
