// Accounts, ratings, quick pairing and tournaments.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe";
import { test, withServer } from "./fixtures";
import { button, expectNoSideScroll, expectPlies, link, resign, result, square } from "./table";

test.use({ guardsTaps: false });

const PASSWORD = "correct horse";

const submit = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

async function identify(
  page: Page,
  how: "Claim a name" | "Sign in",
  name: string,
  password = PASSWORD,
) {
  await button(page, how).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password").fill(password);
  await submit(page, how);
}

const expectSignedIn = (page: Page, name: string) =>
  expect(page.getByRole("heading", { name: `Signed in as ${name}` })).toBeVisible();

async function download(page: Page, name: string) {
  const file = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await file).path(), "utf8");
}

/** Two pages at a table of Damas each make a move, and `loser` resigns. */
async function playOut(winner: Page, loser: Page) {
  for (const page of [winner, loser]) await expectPlies(page, 0);
  const isWhite = (await square(winner, "c3").getAttribute("data-play")) !== null;
  const [white, black] = isWhite ? [winner, loser] : [loser, winner];
  for (const name of ["c3", "d4"]) await square(white, name).click();
  await expectPlies(black, 1);
  for (const name of ["b6", "a5"]) await square(black, name).click();
  await expectPlies(loser, 2);
  await resign(loser);
  await expect(result(winner)).toBeVisible();
}

test("guests are paired and rated, and one claims a name and signs in elsewhere", async ({
  page,
  newPerson,
}) => {
  const rival = await newPerson();
  for (const it of [page, rival]) {
    await it.goto("/#/lobby");
    await button(it, "Quick pairing: Damas").click();
  }
  await expect(page.locator(".marks")).toHaveText(["1500? guest", "1500? guest"]);
  await expect(button(page, "Hint")).toBeHidden();
  await playOut(page, rival);
  await expect(page.getByText(/\(\+\d+\)/)).toBeVisible();
  await expectNoSideScroll(page);

  await page.goto("/");
  await link(page, "Club").click();
  await identify(page, "Claim a name", "Ana <b>");
  await expectSignedIn(page, "Ana <b>");
  await expectAccessible(page);

  await rival.goto("/#/club");
  await link(rival, "Ana <b>").click();
  await expect(rival.getByRole("region", { name: "Ratings" })).toContainText(
    "Won 1, drawn 0, lost 0",
  );
  await rival.goBack();
  await identify(rival, "Sign in", "ana b", "not the one");
  await expect(rival.getByRole("dialog")).toContainText("password is wrong");
  await rival.getByLabel("Password").fill(PASSWORD);
  await submit(rival, "Sign in");
  await expectSignedIn(rival, "Ana <b>");
  expect(await download(rival, "Download my data")).toContain("22-18");
  await button(rival, "Sign out").click();
  await expect(rival.getByRole("region", { name: "Ratings" })).toContainText(
    "Won 0, drawn 0, lost 1",
  );

  await button(page, "Delete my data").click();
  await page.getByLabel("Password").fill(PASSWORD);
  await submit(page, "Delete my data");
  await expect(page.getByText("You are a guest")).toBeVisible();
  await expect(page.getByText("No rated game yet")).toBeVisible();
});

test("a bot is offered if nobody comes, and there is no analysis during its game", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("/#/lobby");
  await button(page, "Quick pairing: Renju").click();
  await expect(page.getByRole("dialog")).toContainText("Looking for players");
  await page.clock.runFor(10_000);
  await button(page, "Play a bot: Level 4").click();
  await expect(page.locator(".marks")).toContainText(["1500?", "1500?"]);
  await page.goto("/#/analysis?game=renju");
  await expect(page.getByText("Finish or resign your rated game first")).toBeVisible();
});

test("a closed club asks a guest for its code once", async ({ page }) => {
  await withServer(["--join-code", "Blue Heron"], async ({ url }) => {
    await page.goto(url);
    await page.getByLabel("Join code").fill("blue heron");
    await expectAccessible(page);
    await button(page, "Come in").click();
    await expect(button(page, "Play: Damas")).toBeEnabled();
    await page.reload();
    await expect(button(page, "Play: Damas")).toBeEnabled();
  });
});

test("a round robin of four is played through the page", async ({ page, newPerson }) => {
  test.slow();
  await page.goto("/#/club");
  await identify(page, "Claim a name", "Bia");
  await button(page, "Organise a tournament").click();
  await page.getByLabel("Name of the tournament").fill("Taça");
  await page.getByRole("dialog").getByLabel("Game", { exact: true }).selectOption("Damas");
  await page.getByLabel("Round robin").check();
  await expectAccessible(page);
  await submit(page, "Organise a tournament");
  await button(page, "Enter the tournament").click();

  // Each beats those who come after.
  const players = new Map([["Bia", page]]);
  for (const name of ["=Caio", "Duda", "Edu"]) {
    const guest = await newPerson();
    await guest.goto(page.url());
    await guest.getByLabel("Your name").fill(name);
    await button(guest, "Enter the tournament").click();
    await expect(guest.getByText("You are in")).toBeVisible();
    players.set(name, guest);
  }
  for (const round of [1, 2, 3]) {
    await button(page, `Pair round ${round}`).click();
    await expect(page.locator("details[open] summary")).toHaveText(`Round ${round}`);
    const boards = await page.locator("details[open] li").all();
    for (const names of await Promise.all(boards.map((it) => it.locator("span").allInnerTexts()))) {
      const [winner = page, loser = page] = [...players].flatMap(([name, it]) =>
        names.includes(name) ? [it] : [],
      );
      for (const it of [winner, loser]) await button(it, "Play your game").click();
      await playOut(winner, loser);
      for (const it of [winner, loser]) await link(it, "To the tournament").last().click();
    }
  }
  const rows = page.getByRole("table", { name: "Standings" }).locator("tbody tr");
  await expect(rows).toHaveText([
    /^1Bia 33$/,
    /^2=Caio guest21$/,
    /^3Duda guest10$/,
    /^4Edu guest00$/,
  ]);
  await expect(page.getByText("Finished")).toBeVisible();
  await expectAccessible(page);
  await expectNoSideScroll(page);
  expect(await download(page, "Standings as CSV")).toContain("Taça,2,'=Caio,2,,1,2,false");
  expect((await download(page, "The games")).match(/c3-d4/g)).toHaveLength(6);

  const projector = players.get("Edu") ?? page;
  await link(projector, "For a projector").click();
  await page.getByLabel("Result of board 1").first().selectOption("½–½");
  await expect(projector.locator(".projector .pairings")).toContainText("½–½");
});
