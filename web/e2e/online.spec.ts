import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test, withServer } from "./fixtures";
import { play } from "./grid";
import { invite, sit } from "./online";
import {
  button,
  expectNoSideScroll,
  expectPlies,
  link,
  resign,
  result,
  spoken,
  start,
} from "./table";

test("friends meet by a code, talk, and agree on things @touch @mouse", async ({
  page: ana,
  newPerson,
}) => {
  const { code } = await invite(ana, "Caro", "Ana", { clock: "5 min + 3 s a move" });
  await expectNoSideScroll(ana);
  const rui = await newPerson();
  await rui.goto("/#/lobby");
  await rui.getByLabel("A friend's code").fill(code);
  await button(rui, "Join").click();
  await sit(rui, 2, "Rui");

  await button(rui, "Good luck!").click();
  await expect(ana.getByRole("log")).toHaveText("Rui (guest): Good luck!");
  await ana.getByRole("textbox", { name: "Message" }).fill("<img src=x> & you");
  await button(ana, "Send").click();
  await expect(rui.getByRole("log")).toContainText("Ana (guest): <img src=x> & you");

  await play(ana, "7,7");
  await expect(rui.getByLabel("Clock: Ana")).toHaveText("5:03");
  await expect(rui.getByLabel("Clock: Rui")).toHaveText(/^4:\d\d$/);
  await button(rui, "Hint").click();
  await button(ana, "Decline").click();
  await expect(rui.locator(".proposal")).toHaveText("Ana declined hints for everyone");
  await button(ana, "Undo").click();
  await expect(rui.locator(".proposal").getByText("Ana asks for a takeback")).toBeInViewport();
  await expect(spoken(rui)).toContainText(["Ana asks for a takeback"]);
  await button(rui, "Agree").click();
  await expectPlies(ana, 0);

  await button(rui, "Draw").click();
  await button(ana, "Agree").click();
  await expect(result(rui)).toContainText("A draw");
  await button(ana, "Rematch").click();
  await button(rui, "Agree").click();
  await play(rui, "7,7");
  await resign(rui);
  await expect(ana.getByText("Games won: Rui 0 · Ana 1 · 1 drawn")).toBeVisible();
  await expectNoSideScroll(ana);
});

test("a table in the lobby is filled with bots, and watched", async ({ page, newPerson }) => {
  const name = "Ana";
  await invite(page, "Caro", name, { choose: ["In the lobby"] });
  const visitor = await newPerson();
  await visitor.goto("/#/lobby");
  const listed = visitor.getByRole("listitem").filter({ hasText: name });
  await expect(listed).toContainText("1 open seat");
  await button(page, "Start with bots").click();
  await listed.getByRole("link", { name: "Watch" }).click();

  await expect(page.getByText("1 watching")).toBeVisible();
  await play(page, "7,7");
  await expectPlies(visitor, 2);
  await expect(button(visitor, "Resign")).toHaveCount(0);
});

test("an invitation has the address that the server is given", ({ page }) =>
  withServer(["--url", "http://play.example"], async ({ url }) => {
    const invitation = await invite(page, "Caro", "Ana", { url });
    expect(invitation.link).toMatch(/^http:\/\/play\.example\/#\/t\//);
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
    await page.goto("about:blank");
  }));

test("a past game is replayed and downloaded", async ({ page }) => {
  await start(page, "Caro");
  await play(page, "7,7");
  await expectPlies(page, 2);
  await resign(page);
  await link(page, "All games").click();
  await link(page, "My games").click();
  await expect(page.getByRole("listitem")).toContainText("You lost");
  await expectNoSideScroll(page);

  await button(page, "Download").click();
  const download = page.waitForEvent("download");
  await button(page, "Download as SGF").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(";B[hh]");
  await link(page, "Replay").click();
  await button(page, "Last move").click();
  await expect(page.locator(".piece")).toHaveCount(2);
  await button(page, "Previous move").click();
  await expect(page.locator(".piece")).toHaveCount(1);
});

test("a volunteer plays a named bot, and is in the study's results", ({ page }) =>
  withServer(["--bot", "dice=random", "--bot", "dud=json:false"], async ({ url }) => {
    const link = (name: string) => page.getByRole("link", { name });
    await page.goto(`${url}study?game=Caro&player=Dice`);
    await link("See the results").click();
    await expect(page.getByText("No match has been played yet.")).toBeVisible();
    await link("Take part").click();
    await expect(page.getByRole("heading", { name: "Caro against Dice" })).toBeVisible();
    await page.getByRole("radio", { name: "Beginner" }).check();
    await page.getByLabel("Your name").fill("Ana");
    await button(page, "Play a match").click();
    await play(page, "7,7");
    await expect(button(page, "Hint")).toHaveCount(0);

    await page.goto(`${url}study?game=CARO:size=15&player=dice`);
    await link("Continue your match").click();
    await resign(page);
    await expect(page.getByText("1 of 10 matches played")).toBeVisible();
    await page.goto(`${url}study?game=Caro&player=Dice`);
    await expect(page.getByText("1 of 10 matches played")).toBeVisible();

    await page.goto(`${url}#/study?game=caro&player=dud`);
    await expect(page.getByRole("heading", { name: "Caro against Dud" })).toBeVisible();
    await button(page, "Play a match").click();
    await play(page, "7,7");
    await expect(page.getByText("0 of 10 matches played. The program failed")).toBeVisible();

    await page.goto(`${url}#/study/results`);
    const chart = (name: string) => page.getByRole("region", { name: `Caro against ${name}` });
    await expect(chart("Dud")).toContainText("0 matches finished · 0 abandoned · 1 void");
    await expect(chart("Dice")).toContainText("1: 100% (21–100%)");
    await expectNoSideScroll(page);
    await chart("Dice").getByRole("link", { name: "Take part" }).click();
    await expect(page.getByText("1 of 10 matches played")).toBeVisible();
    await page.goto(`${url}#/games`);
    await expect(page.getByRole("listitem").last()).toContainText("Ana vs Bot (Dice)");
    await expect(page.getByRole("listitem").first()).toContainText("You won · By forfeit · ");
    await expect(button(page, "Remove")).toHaveCount(0);
    await page.goto("about:blank");
  }));
