import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe";
import { test } from "./fixtures";
import {
  ANA_AND_RUI,
  ask,
  button,
  expectNoSideScroll,
  history,
  move,
  PERSON,
  result,
  start,
} from "./table";

test.use({ guardsTaps: false });

const playableCards = (page: Page) => page.locator(".held:enabled");
const shownCards = (page: Page) => page.locator(".hand").getByRole("img", { name: / of / });

const press = (page: Page, name: string | RegExp) => move(page, () => button(page, name).click());
const playCard = (page: Page) => move(page, () => playableCards(page).first().click());

async function takeScreen(page: Page, name: string) {
  await expect(page.getByRole("heading", { name: `Pass the screen to ${name}` })).toBeVisible();
  await expect(shownCards(page)).toHaveCount(0);
  await button(page, "Show my cards").click();
}

/** Accepts everything and plays the first card, until the match is over. */
async function playOut(page: Page, target = 12) {
  const choice = playableCards(page).or(page.locator(".accept, .flor")).first();
  for (;;) {
    await expect(choice.or(result(page))).toBeVisible();
    if (await result(page).isVisible()) break;
    await move(page, () => choice.click());
  }
  await expect(result(page)).toBeInViewport();
  await expect(result(page)).toContainText(/\d+–\d+/);
  const scores = await page.locator(".team > strong").allInnerTexts();
  expect(scores.filter((points) => Number(points) >= target)).toHaveLength(1);
  await expectNoSideScroll(page);
}

test("a whole match against the master, across a reload", async ({ page }) => {
  await start(page, "Truco");
  await expect(shownCards(page)).toHaveCount(3);
  await expect(page.locator(".manilhas").getByRole("img")).toHaveCount(4);
  const table = await page.locator(".truco").ariaSnapshot();
  await page.reload();
  await expect.poll(() => page.locator(".truco").ariaSnapshot()).toBe(table);

  await playOut(page);
  await button(page, "Rematch").click();
  await expect(result(page)).toBeHidden();
});

test("a whole match of Mineiro in pairs", async ({ page }) => {
  await start(page, "Truco", { choose: ["4", "Mineiro"] });
  await expect(page.getByRole("group", { name: "You & Bia: 0 of 12 points" })).toBeVisible();
  await playOut(page);
});

test("two people hand the screen over, shout and fold @touch @mouse", async ({ page }) => {
  await start(page, "Truco", ANA_AND_RUI);
  await takeScreen(page, "Ana");
  await expect(shownCards(page)).toHaveCount(3);
  await expect(button(page, /^Fold/)).toBeHidden();
  await press(page, "Truco!");
  await expect(page.locator(".shout")).toHaveText("Truco!");

  await takeScreen(page, "Rui");
  await expect(button(page, "Accept 3")).toBeInViewport();
  await expect(playableCards(page)).toHaveCount(0);
  await press(page, "Seis!");

  await takeScreen(page, "Ana");
  await press(page, "Fold gives 3");
  await expect(page.getByRole("group", { name: "Rui: 3 of 12 points" })).toBeVisible();
  await expect(history(page)).toContainText("Ana folded");
});

test("a card goes face down from the second trick", async ({ page }) => {
  await start(page, "Truco", ANA_AND_RUI);
  await takeScreen(page, "Ana");
  await expect(playableCards(page)).toHaveCount(3);
  await expect(button(page, "Face down")).toBeHidden();
  await playCard(page);
  await takeScreen(page, "Rui");
  await playCard(page);
  await expect(page.getByRole("group", { name: "On the table" }).getByRole("img")).toHaveCount(2);

  // Who leads now depends on the deal.
  if (await button(page, "Show my cards").isVisible()) await button(page, "Show my cards").click();
  await button(page, "Face down").click();
  await playCard(page);
  await expect(history(page)).toContainText("played face down");
});

test("the mão de 11 shows a partner's cards and asks for a decision", async ({ page }) => {
  await start(page, "Truco", { choose: ["4"], position: "11-4/1" });
  await expect(page.getByRole("status")).toHaveText("Mão de 11: play, or fold?");
  await expect(shownCards(page)).toHaveCount(6);
  await button(page, "Hint").click();
  await expect(page.locator(".hinted")).toHaveCount(1);
  await press(page, "Play the hand");
  await expect(page.locator(".stake")).toHaveText("Stake 3");
});

test("the mão de ferro is announced, and may be played blind", async ({ page }) => {
  await start(page, "Truco", { position: "11-11/1" });
  await expect(page.getByRole("status")).toHaveText("Mão de ferro: this hand decides. Your turn");

  await start(page, "Truco", { choose: ["Blind"], position: "11-11/1" });
  await expect(playableCards(page)).toHaveCount(3);
  await expect(shownCards(page)).toHaveCount(0);
  await playOut(page);
});

test("master tells what it took the other hand to be", async ({ page }) => {
  await start(page, "Truco", { players: ["Master", PERSON], position: "11-11/1" });
  await playOut(page);

  await button(page, "Why?").first().click();
  const likely = page.getByRole("list", { name: "What it thought that seat 2 held" });
  await expect(likely.getByRole("listitem").filter({ hasText: "Any" }).first()).toContainText("%");
  await expectNoSideScroll(page);
});

test("the fuzzy player's decisions open once the hand is over", async ({ page }) => {
  await start(page, "Truco", { players: ["Fuzzy", PERSON], position: "11-11/1" });
  await expect(history(page)).toContainText("Cida played");
  await expect(button(page, "Why?")).toHaveCount(0);
  await playOut(page);

  await button(page, "Why?").first().click();
  const sheet = page.getByRole("dialog", { name: "How Cida decided" });
  await expect(sheet.locator(".holding").getByRole("img")).toHaveCount(3);
  await expect(sheet).toContainText("Aggression index of its opponents: 0");
  await expect(sheet.getByRole("list", { name: "Inputs" }).first()).toContainText("opening");
  const rules = sheet.getByRole("list", { name: "Rules that fired" }).first();
  await expect(rules).toContainText("If our gap is closed then raise is never.");
  await expectNoSideScroll(page);
  await button(page, "Close").click();
  await expect(sheet).toBeHidden();
});

test("envido is called, answered and counted, in the Spanish deck", async ({ page }) => {
  await start(page, "Truco argentino", ANA_AND_RUI);
  await takeScreen(page, "Ana");
  await expect(shownCards(page).first()).toHaveAccessibleName(/of (coins|swords|cups|clubs)/);
  const count = await page.locator(".own-count b").innerText();
  await press(page, "Envido");
  await takeScreen(page, "Rui");
  await press(page, "Real");
  await takeScreen(page, "Ana");
  await expect(page.getByRole("status")).toHaveText("Real envido. Play for 5, or fold?");
  await expectAccessible(page);
  await press(page, "Accept 5");
  await expect(history(page)).toContainText(`Ana: ${count}`);
  await expect(history(page)).toContainText("won 5 points for envido");
  await press(page, "Give up");
  await expect(history(page)).toContainText("Rui won 1 point");
});

test("trios play a queda of duels and signals, across a reload", async ({ page }) => {
  await ask(page, "Truco de amostra", { choose: ["6"], position: "nowhere" });
  await page.getByRole("textbox", { name: "Points" }).fill("3");
  await page.getByRole("switch", { name: /^Queda/ }).check();
  await page.getByLabel("Set-up position").fill("");
  await button(page, "Start the game").click();
  const signals = page.getByRole("list", { name: /^Signals:/ });
  await expect(signals).toHaveCount(2);
  await button(page, "Signal").click();
  await expectAccessible(page);
  await button(page, /Kiss/).click();
  await page.reload();
  await button(page, "Signal").click();
  await expect(button(page, /Kiss \(sent\)/)).toBeDisabled();
  await page.keyboard.press("Escape");

  await playOut(page, 3);
  await expect(page.getByText(/^Queda: .* 1/)).toBeVisible();
  await button(page, "Next match").click();
  await expect(result(page)).toBeHidden();
});

test("Paulista takes the Spanish deck from the settings", async ({ page }) => {
  await start(page, "Truco");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Spanish suits" }).check();
  await page.keyboard.press("Escape");
  await expect(shownCards(page).first()).toHaveAccessibleName(/^\d+ of (coins|swords|cups|clubs)/);
});

test("the analysis board takes the counts and the flor of a hidden hand", async ({ page }) => {
  await page.goto("./#/analysis?game=cego&moves=deal:-:7o,6o,4c:?,?,?");
  await press(page, "Envido");
  await press(page, /^Flor: /);
  await expect(page.getByRole("group", { name: /: 3 of 24 points/ })).toBeVisible();
  await page.goto("./#/analysis?game=cego&moves=deal:-:7o,6o,5c:?,?,?+envido");
  await page.getByLabel("Player 1", { exact: true }).selectOption("33");
  await page.getByLabel("Player 2", { exact: true }).selectOption("São boas");
  await button(page, "Accept with these counts").click();
  await expect(page.getByRole("group", { name: /: 2 of 24 points/ })).toBeVisible();
});
