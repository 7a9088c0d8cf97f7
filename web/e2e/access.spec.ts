// axe-core on every screen. The phone's layout is the one that clips and scrolls, so it is used.
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe";
import { test, withServer } from "./fixtures";
import { play, tap } from "./grid";
import { invite, sit } from "./online";
import { openReport } from "./report";
import { ANA_AND_RUI, ask, button, move, resign, result, start } from "./table";

async function checkDialog(page: Page, opener: string) {
  await button(page, opener).first().click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
}

test.describe("no serious fault @touch", () => {
  test("at home, in the settings and options, or at a lost table", async ({ page }) => {
    await page.goto("/#/t/nowhere");
    await expect(page.getByRole("heading")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link").click();
    await expect(button(page, "Play: Caro")).toBeEnabled();
    await expectAccessible(page);
    await checkDialog(page, "Settings");
    await ask(page, "Caro", { size: "51" });
    await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
    await expectAccessible(page);
  });

  test("in five in a row, its result, the past games or a replay", async ({ page }) => {
    for (const game of ["Planète H", "Gomoku", "Caro"]) {
      await start(page, game, { ...ANA_AND_RUI, choose: game === "Gomoku" ? ["Swap2"] : [] });
      for (const point of ["1,1", "2,2", "3,4"]) await play(page, point);
      await expectAccessible(page);
    }
    await checkDialog(page, "Resign");
    await resign(page);
    await expect(result(page)).toBeVisible();
    await expectAccessible(page);

    await page.goto("/#/games");
    await checkDialog(page, "Download");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Replay" }).first().click();
    await button(page, "Last move").click();
    await expectAccessible(page);
  });

  test("in draughts", async ({ page }) => {
    await start(page, "Damas", { ...ANA_AND_RUI, position: "W:WKc1,a3:BKf8,b4" });
    await button(page, /^c1,/).click();
    await expect(page.locator(".refusing")).toBeVisible();
    await expectAccessible(page);
    await start(page, "Checkers", ANA_AND_RUI);
    await button(page, /^11,/).click();
    await move(page, () => button(page, /^15,/).click());
    await expectAccessible(page);
  });

  test("in Dots", async ({ page }) => {
    await start(page, "Kropki", { choose: ["4"], size: "8" });
    await expectAccessible(page);
    const position = "SZ[14]AB[dc][cd][ed]AW[dd]";
    await start(page, "Kropki", { ...ANA_AND_RUI, choose: ["Polish"], position });
    await tap(page, "3,4");
    await expectAccessible(page);
    await move(page, () => button(page, "Capture").click());
    await button(page, "Count").click();
    await button(page, "Agree to count").click();
    await expect(result(page)).toBeVisible();
    await expectAccessible(page);
  });

  test("in Truco, at a hand-over or in an engine's reasons", async ({ page }) => {
    await start(page, "Truco", { ...ANA_AND_RUI, choose: ["4"] });
    await button(page, "Show my cards").click();
    await expectAccessible(page);
    await move(page, () => button(page, "Truco!").click());
    await expectAccessible(page);

    for (const player of ["Fuzzy", "Master"]) {
      await start(page, "Truco", { players: [player, player], position: "11-11/1" });
      await expect(result(page)).toBeVisible();
      await checkDialog(page, "Why?");
    }
    await expectAccessible(page);
  });

  test("in the lobby, a waiting room or a game with friends", ({ page: ana, newPerson }) =>
    withServer(["--url", "http://play.example"], async ({ url }) => {
      const clock = "5 min + 3 s a move";
      await invite(ana, "Caro", "Ana", { url, clock, choose: ["In the lobby"] });
      await expectAccessible(ana);
      const rui = await newPerson();
      await rui.goto(`${url}#/lobby`);
      const join = rui.getByRole("link", { name: "Join" });
      await expect(join).toBeVisible();
      await expectAccessible(rui);
      await join.click();
      await sit(rui, 2, "Rui");
      await button(rui, "Good luck!").click();
      await button(rui, "Draw").click();
      await expect(button(ana, "Agree")).toBeVisible();
      await expectAccessible(ana);
      await checkDialog(ana, "Invite");
      for (const page of [ana, rui]) await page.goto("about:blank");
    }));

  test("in the study or its results", async ({ page }) => {
    await page.goto("/study?game=gomoku&player=random");
    await page.getByRole("radio", { name: "Beginner" }).check();
    await page.getByLabel("Your name").fill("Ana");
    await expectAccessible(page);
    await button(page, "Play a match").click();
    await play(page, "7,7");
    await resign(page);
    await expect(result(page)).toBeVisible();
    await expectAccessible(page);
    await page.goto("/#/study/results");
    await expect(page.locator(".outcome").first()).toBeVisible();
    await expectAccessible(page);
  });

  test("in a sequential test's report", async ({ page }) => {
    await openReport(page, "truco mcts random --games 4 --sprt 0,5");
    await expectAccessible(page);
  });

  test("in a round robin's report, or its replay", async ({ page }) => {
    await openReport(page, "gomoku master random json:no-such-program --games 2");
    await expectAccessible(page);
    await page.locator(".game-row").first().click();
    await button(page, "Last move").click();
    await expectAccessible(page);
  });
});
