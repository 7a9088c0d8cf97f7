// A tap does what was meant.
import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { play } from "./grid";
import { invite, sit } from "./online";
import {
  ANA_AND_RUI,
  button,
  expectPlies,
  move,
  plies,
  resign,
  result,
  settled,
  start,
} from "./table";

/** Holds the page's animations, and so its guard on new controls, however slow the machine is. */
async function holdTime(page: Page) {
  await settled(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return () => devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

/** Gives a tap on the place where this is now, whatever is there by then. */
async function aimAt(target: Locator, across = 0.5) {
  const [page, box] = [target.page(), await target.boundingBox()];
  if (!box) throw new Error("it is not on the screen");
  const [x, y] = [box.x + box.width * across, box.y + box.height / 2];
  const { hasTouch } = test.info().project.use;
  return () => (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

const tapAtOnce = async (target: Locator) => (await aimAt(target))();

const cards = (page: Page) => page.locator(".held:enabled");

/** Whatever a tap has sent comes before this. */
async function finish(page: Page) {
  await resign(page);
  await expect(result(page)).toBeVisible();
}

for (const [kind, choose] of Object.entries({ "an open": [], "a blind": ["Blind"] })) {
  test(`a double tap on ${kind} card does not play the next one too`, async ({ page }) => {
    // In the mão de ferro nobody can raise, so the turn comes straight back.
    await start(page, "Truco", { choose, position: "11-11/1" });
    await expect(cards(page)).toHaveCount(3);
    const release = await holdTime(page);
    const tap = await aimAt(cards(page).first(), 0.8);
    await tap();
    await expect(cards(page)).toHaveCount(2);
    const before = await plies(page);
    await tap();
    await release();
    await finish(page);
    expect(await plies(page)).toBe(before);
  });
}

test("a double tap on Envido makes no second move", async ({ page }) => {
  await start(page, "Truco argentino");
  await expect(cards(page)).toHaveCount(3);
  const release = await holdTime(page);
  const tap = await aimAt(button(page, "Envido"));
  await move(page, tap);
  await expect(page.locator(".held:enabled, .accept").first()).toBeVisible();
  const before = await plies(page);
  await tap();
  await release();
  await finish(page);
  expect(await plies(page)).toBe(before);
});

test("a double tap on a shared screen does not show the next hand @touch @mouse", async ({
  page,
}) => {
  await start(page, "Truco", ANA_AND_RUI);
  await settled(page);
  const tap = await aimAt(button(page, "Show my cards"));
  await tap();
  await expect(cards(page)).toHaveCount(3);
  const release = await holdTime(page);
  await move(page, tap);
  await tap();
  await release();
  await settled(page);
  await expect(page.getByRole("heading", { name: "Pass the screen to Rui" })).toBeVisible();
  await tap();
  await expect(cards(page)).toHaveCount(3);
  await expectPlies(page, 2);
});

test("a double tap that opens a table does nothing on its board @touch @mouse", async ({
  page,
}) => {
  await page.goto("/");
  await button(page, "Play: Caro").evaluate((it) => it.scrollIntoView({ block: "center" }));
  const release = await holdTime(page);
  const tap = await aimAt(button(page, "Play: Caro"));
  await tap();
  await expectPlies(page, 0);
  await tap();
  await release();
  await settled(page);
  const touched = page.locator(".aim, .piece");
  await expect(touched).toHaveCount(0);
  await tap();
  await expect(touched.first()).toBeAttached();
});

test("an offer that comes unasked is not accepted by a tap that was on its way", async ({
  page: ana,
  newPerson,
}) => {
  const rui = await newPerson();
  await invite(ana, "Caro", "Ana");
  await rui.goto(ana.url());
  await sit(rui, 2, "Rui");
  await play(ana, "7,7");
  // Rui has touched nothing for a while.
  await rui.reload();
  await expectPlies(rui, 1);
  const release = await holdTime(rui);
  await button(ana, "Draw").click();
  await tapAtOnce(button(rui, "Agree"));
  await release();
  await button(rui, "Decline").click();
  await expect(ana.locator(".proposal")).toContainText("Rui declined");
});

test("keys, repeated taps and taps elsewhere are never held up @touch @mouse", async ({ page }) => {
  await start(page, "Caro", ANA_AND_RUI);
  for (const point of ["1,1", "2,2", "3,3"]) await play(page, point);
  const release = await holdTime(page);
  const undo = await aimAt(button(page, "Undo"));
  await move(page, undo);
  await move(page, undo);
  await button(page, "Resign").press("Enter");
  await button(page, "Keep playing").press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();

  await tapAtOnce(button(page, "Settings"));
  await tapAtOnce(page.getByRole("radio", { name: "Dark" }));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await release();
});
