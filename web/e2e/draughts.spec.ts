import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import {
  ANA_AND_RUI,
  button,
  expectNoSideScroll,
  expectPlies,
  history,
  move,
  PERSON,
  resign,
  result,
  settled,
  square,
  start,
} from "./table";

const PEOPLE = [PERSON, PERSON];
/** The man on c3 can take four pieces and come home, either way round. The one on h2 can take one. */
const LOOP = "W:Wc3,h2,a1:Bb4,d4,b6,d6,g3,h8";

const status = (page: Page) => page.locator(".board-bar").getByRole("status");

async function tap(page: Page, names: string) {
  for (const name of names.split(" ")) {
    await square(page, name)[test.info().project.use.hasTouch ? "tap" : "click"]();
  }
}

const play = (page: Page, names: string) => move(page, () => tap(page, names));

async function centre(page: Page, name: string) {
  const box = await square(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function drag(page: Page, fromName: string, toName: string) {
  const [from, to] = [await centre(page, fromName), await centre(page, toName)];
  await settled(page);
  if (test.info().project.use.hasTouch) {
    // Playwright's own touch screen can only tap.
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  }
}

test("a whole game of Damas against the master @touch @mouse", async ({ page }) => {
  await start(page, "Damas");
  await expectNoSideScroll(page);
  await expect(button(page, "Resign")).toBeInViewport({ ratio: 1 });
  const [movable, target] = [page.locator(".movable").first(), page.locator(".target").first()];
  for (;;) {
    await expect(target.or(movable).or(result(page)).first()).toBeVisible();
    if (await result(page).isVisible()) break;
    await ((await target.isVisible()) ? target : movable).click();
  }
  await expect(result(page)).toBeInViewport();
  await expect(result(page)).toContainText("Nair wins");
  await expect(status(page)).toContainText(/White (has no pieces left|is blocked)/);
  await expect(history(page)).toContainText(/[a-h]\dx[a-h]\d/);

  await button(page, "Rematch").click();
  await expectPlies(page, 1);
  expect((await centre(page, "h8")).y).toBeGreaterThan((await centre(page, "a1")).y);
});

test("a circular capture is entered jump by jump, and can be taken back", async ({ page }) => {
  await start(page, "Damas", { players: PEOPLE, position: LOOP });
  await tap(page, "h2");
  await expect(status(page)).toHaveText("You must take the most: 4 pieces");

  await tap(page, "c3 e5 c7");
  await expect(status(page)).toHaveText("Keep jumping");
  await expect(button(page, /jumped$/)).toHaveCount(2);
  await expect(square(page, "c7")).toHaveAccessibleName("c7, white man");
  await button(page, "Take back").click();
  await expect(button(page, /jumped$/)).toHaveCount(0);

  await play(page, "c3 a5 c7 e5 c3");
  await expect(button(page, /black man/)).toHaveCount(2);
  await expect(square(page, "c3")).toHaveAccessibleName("c3, white man");
  await button(page, "Undo").click();
  await expect(square(page, "c3")).toHaveAccessibleName("c3, white man, must capture");
});

test("a multiple jump is tapped or dragged straight to its last square @touch @mouse", async ({
  page,
}) => {
  await start(page, "Damas", { players: PEOPLE, position: "W:Wa1,h2:Bb2,d4,h8" });
  await play(page, "a1 e5");
  await expect(button(page, /black man/)).toHaveCount(1);
  await button(page, "Undo").click();
  await expectPlies(page, 0);
  await move(page, () => drag(page, "a1", "e5"));
  await expect(button(page, /black man/)).toHaveCount(1);
});

test("when two captures end on one square, the page asks which", async ({ page }) => {
  await start(page, "Checkers", { players: PEOPLE, position: "W:W31:B26,27,18,19,1" });
  await drag(page, "31", "15");
  await expect(status(page)).toHaveText("Which way? Choose the next square");
  await expect(page.locator(".candidates .hint-arrow")).toHaveCount(2);
  await play(page, "24");
  await expect(square(page, "19")).toHaveAccessibleName("19, empty");
  await expect(square(page, "18")).toHaveAccessibleName(/^18, black man/);
});

test("an engine's capture is shown jump by jump", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await start(page, "Damas", { position: "W:Wb6,d4,g1:Ba7" });
  await page.clock.pauseAt(Date.now() + 10_000);
  await tap(page, "g1 h2");
  await expectPlies(page, 2);
  for (const [jumped, man] of [
    [1, "c5"],
    [2, "e3"],
    [0, "e3"],
  ] as const) {
    await expect(async () => {
      await page.clock.runFor(100);
      expect(await page.locator(".jumped").count()).toBe(jumped);
    }).toPass({ intervals: [0] });
    await expect(square(page, man)).toHaveAccessibleName(`${man}, black man`);
  }
});

test("pieces are dragged or keyed, and a compulsory capture is explained @touch @mouse", async ({
  page,
}) => {
  await start(page, "Damas", { players: PEOPLE });
  await move(page, () => drag(page, "c3", "d4"));
  await square(page, "f6").press("Enter");
  await page.keyboard.press("ArrowDown");
  await expect(square(page, "e5")).toBeFocused();
  await move(page, () => page.keyboard.press("Enter"));

  await drag(page, "a3", "b4");
  await expect(status(page)).toHaveText("Capturing is compulsory");
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("Hint: try d4xf6");
  await expect(page.locator(".hint-arrow")).toBeVisible();
  await move(page, () => drag(page, "d4", "f6"));
  await expect(history(page).getByRole("listitem")).toHaveText(["c3-d4", "f6-e5", "d4xf6"]);
});

test("checkers has Black at the bottom until it is flipped, and numbers", async ({ page }) => {
  await start(page, "Checkers");
  const isBlackBelow = async () => (await centre(page, "1")).y > (await centre(page, "32")).y;
  expect(await isBlackBelow()).toBe(true);
  await button(page, "Flip the board").click();
  await expect.poll(isBlackBelow).toBe(false);
  await play(page, "11 15");
  await expect(history(page)).toContainText("11-15");
});

test("draw counts run, and the third repetition ends the game", async ({ page }) => {
  await start(page, "Damas", { players: PEOPLE, position: "W:WKc1,a3,h2:BKf8,a7,h6" });
  const counts = page.getByRole("list", { name: "Counts towards a draw" });
  const shuffle = async () => {
    for (const names of ["c1 b2", "f8 e7", "b2 c1", "e7 f8"]) await play(page, names);
  };
  await shuffle();
  await expect(counts).toContainText("Only kings move, no capture draw in 18 moves");
  await expect(counts).toContainText("The same position twice");
  await shuffle();
  await expect(status(page)).toHaveText("The same position, for the third time");
});

test("a draw is declined or accepted by an engine, and confirmed by a person", async ({ page }) => {
  await start(page, "Damas");
  await button(page, "Draw").click();
  await expect(status(page)).toHaveText("Nair declines: too early for a draw");
  await expect(button(page, "Draw")).toBeDisabled();
  await play(page, "c3 d4");

  await start(page, "Damas", { position: "W:W21-32:B1-3" });
  await button(page, "Draw").click();
  await expect(result(page)).toContainText("By agreement");

  await start(page, "Damas", ANA_AND_RUI);
  await button(page, "Draw").click();
  await expect(page.getByRole("dialog", { name: "Ana offers a draw" })).toContainText(
    "Rui, do you",
  );
  await button(page, "Accept the draw").click();
  await expect(result(page)).toContainText("By agreement");
});

test("an opening from the person's list is played again in the rematch", async ({ page }) => {
  await page.goto("./");
  await button(page, "Options: Damas").click();
  await page.getByLabel("Played by").last().selectOption({ label: PERSON });
  await page.getByLabel("Opening", { exact: true }).selectOption("Draw from my list");
  await page.locator("dialog input[type=file]").setInputFiles({
    name: "ballots.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("a3-b4 h6-g5\n"),
  });
  await expect(page.getByText("ballots.txt")).toBeVisible();
  await button(page, "Start the game").click();
  await play(page, "b4 a5");
  await resign(page);
  await button(page, "Rematch").click();
  await expectPlies(page, 0);
  await play(page, "b4 c5");
});
