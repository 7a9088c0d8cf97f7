// Annotating, studies, the explorer and the engine's settings.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { exportAs, moveList, paste } from "./analysis";
import { expectAccessible } from "./axe";
import { test } from "./fixtures";
import { tap } from "./grid";
import { test as siteTest } from "./site";
import {
  ANA_AND_RUI,
  button,
  expectNoSideScroll,
  expectPlies,
  link,
  resign,
  result,
  square,
  start,
} from "./table";

test.use({ guardsTaps: false });

const TRUCO = `{"version":1,"game":"truco","position":null,"moves":["deal:Ao:5p,6p,6c:?,?,?",{"move":"5p","variations":[["6p"]]}]}`;

const ENVIDO = `{"version":1,"game":"argentino","position":null,"moves":["deal:-:5p,Ao,6c:?,?,?",{"move":"5p","variations":[["6c"]]}]}`;

const card = (page: Page, name: string) =>
  page.locator(".card-drawings").getByRole("button", { name }).click();

/** Each with a variation, and two places to draw on. */
const CHAPTERS: [string, string, (page: Page, place: 0 | 1) => Promise<void>][] = [
  ["Damas", "1. c3-b4 (1. a3-b4) *", (page, at) => square(page, at ? "e5" : "f6").click()],
  ["Caro", "(;GM[4]SZ[15];B[hh](;W[ii])(;W[hi]))", (page, at) => tap(page, at ? "9,5" : "5,5")],
  ["Kropki", "(;GM[40]SZ[9];B[cc](;W[dd])(;W[ee]))", (page, at) => tap(page, at ? "6,5" : "1,5")],
  ["Truco", TRUCO, (page, at) => card(page, at ? "Ace of" : "5 of")],
  ["Truco argentino", ENVIDO, (page, at) => card(page, at ? "1 of" : "5 of")],
];

const upload = (page: Page, label: string, name: string, text: string) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function expectAnnotated(page: Page, game: string) {
  await expect(moveList(page)).toContainText(`!?<b>${game}</b> & co`);
  await expect(moveList(page).locator(".variation")).toHaveCount(1);
  await expect(page.locator(".drawing path")).toHaveCount(1);
  await expect(page.locator(".drawing circle")).toHaveCount(1);
}

async function exportStudy(page: Page) {
  const download = page.waitForEvent("download");
  await button(page, "Export the study").click();
  return readFileSync(await (await download).path(), "utf8");
}

async function keepsAStudy(page: Page) {
  test.slow();
  for (const [index, [game, record, choose]] of CHAPTERS.entries()) {
    await paste(page, game, record);
    await button(page, "Add to a study").click();
    if (index === 0) await page.getByLabel("Name of the study").fill("Aula 1");
    await page.getByLabel("Name of the chapter").fill(`On ${game}`);
    await button(page, "Save").click();
    await expect(page.getByRole("heading", { name: `On ${game}` })).toBeVisible();

    await page.getByLabel("Comment").fill(`<b>${game}</b> & co`);
    await button(page, "Interesting move").click();
    await button(page, "Draw arrows and circles").click();
    for (const place of [0, 1, 1, 1] as const) await choose(page, place);
    await expectAnnotated(page, game);
    await expectNoSideScroll(page);
    await page.reload();
    await expectAnnotated(page, game);
  }
  await expectAccessible(page);

  await link(page, "Aula 1").click();
  const file = await exportStudy(page);
  await link(page, "Analysis").click();
  const studies = page.getByRole("region", { name: "Studies" });
  await studies.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(studies.getByRole("listitem")).toHaveCount(0);

  await upload(page, "Open a file", "Aula 1.json", file);
  await expect(page.getByRole("heading", { name: "5 chapters" })).toBeVisible();
  await expectAccessible(page);
  expect(await exportStudy(page)).toBe(file);
  for (const [game] of CHAPTERS) {
    await page
      .getByRole("listitem")
      .filter({ hasText: `On ${game}` })
      .getByRole("link")
      .first()
      .click();
    await expectAnnotated(page, game);
    await link(page, "Aula 1").click();
  }
}

test("a study survives a reload, an export and an import, in each family", ({ page }) =>
  keepsAStudy(page));

siteTest("so it does with no server", ({ page }) => keepsAStudy(page));

test("two tabs that change one chapter both keep their work", async ({ page, context }) => {
  await paste(page, "Caro", "h8 i9");
  await button(page, "Add to a study").click();
  await button(page, "Save").click();
  await expect(link(page, "New study")).toBeVisible();
  const [other, address] = [await context.newPage(), page.url()];
  await other.goto(address);
  await expectPlies(other, 2);
  await page.getByLabel("Comment").fill("First");
  await other.getByLabel("Comment").fill("Second");
  await expect(other).not.toHaveURL(address);
  for (const [tab, text] of [
    [page, "First"],
    [other, "Second"],
  ] as const) {
    await tab.reload();
    await expect(moveList(tab)).toContainText(text);
  }
});

test("stones are numbered, and drawings go into SGF", async ({ page }) => {
  await paste(page, "Caro", "(;GM[4]SZ[15];B[hh];W[ii]AR[aa:bb])");
  await page.getByLabel("Number the stones").check();
  await expect(page.locator(".stone-number")).toHaveText(["1", "2"]);
  await button(page, "Draw arrows and circles").click();
  for (const point of ["3,4", "3,4"]) await tap(page, point);
  expect(await exportAs(page, "SGF")).toContain("W[ii]AR[aa:bb]CR[de]");
});

test("the engine thinks until it is stopped, and the tables value every move", async ({ page }) => {
  const lines = page.getByRole("list", { name: "Best lines" }).getByRole("listitem");
  await paste(page, "Damas", "c3-d4");
  await button(page, "Engine settings").click();
  await page.getByLabel("Lines", { exact: true }).selectOption("5");
  await page.getByLabel("Think without a limit").check();
  await page.keyboard.press("Escape");
  await expect(lines).toHaveCount(5);
  await expect(page.getByRole("region", { name: "Engine" })).toContainText("nodes/s");
  await button(page, "Stop").click();
  await expect(button(page, "Think longer")).toBeVisible();
  await expect(lines).toHaveCount(5);

  await paste(page, "Damas", "W:WK29,K30,K31:BK1");
  await expect(page.getByText("Endgame tables")).toBeVisible();
  await expect.poll(() => lines.count()).toBeGreaterThan(15);
  await expect(lines.first()).toContainText(/Wins.*\d+ moves/i);
});

async function explores(page: Page) {
  const explorer = page.locator(".explorer");
  const rows = explorer.locator("tbody tr");
  await paste(page, "Caro", "h8");
  await page.getByText("Opening explorer").click();
  const games =
    "(;PB[Lan]RE[B+R];B[hh];W[ii];B[ij]) (;PB[Mai]RE[W+R];B[hh];W[gg]) (;RE[0];B[hh];W[hi])";
  for (const name of ["club.sgf", "again.sgf"]) {
    await upload(page, "Add a file of games", name, games);
    await expect(explorer.getByText(name)).toBeVisible();
  }
  await page.reload();
  await expect(rows).toHaveText([/^i921 0 1 $/, /^[gh-i][7-9]10 1 0 $/]);
  await expectAccessible(page);
  await expectNoSideScroll(page);
  await rows.first().getByRole("button").click();
  await expect(explorer).toContainText("reached this position: 2");
  await button(page, "Open game 1").click();
  await expect(page.locator(".rivals")).toContainText("Lan");
  await expectPlies(page, 2);

  await page.goto("./#/analysis?game=damas");
  await page.getByLabel("The engine's book").check();
  await explorer.getByRole("list", { name: "book" }).getByRole("button").first().click();
  await expectPlies(page, 1);
}

test("the explorer folds symmetries, opens a game, and shows the book", ({ page }) =>
  explores(page));

siteTest("the explorer needs no server", ({ page }) => explores(page));

async function findsOwnGames(page: Page) {
  await start(page, "Damas", ANA_AND_RUI);
  for (const games of [1, 2]) {
    for (const name of ["c3", "d4"]) await square(page, name).click();
    await expectPlies(page, 1);
    await resign(page);
    await expect(result(page)).toBeVisible();
    await page.goto("./#/analysis?game=damas");
    if (games === 1) await page.getByText("Opening explorer").click();
    await page.getByLabel("My games").check();
    await expect(page.locator(".explorer tbody tr")).toHaveText([`c3-d4${games}${games} 0 0 `]);
    await page.goBack();
    await button(page, "Rematch").click();
  }
}

test("the explorer finds the games that were played here", ({ page }) => findsOwnGames(page));

siteTest("it finds them with no server", ({ page }) => findsOwnGames(page));
