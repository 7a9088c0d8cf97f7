import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { locate, play, tap } from "./grid";
import {
  ANA_AND_RUI,
  button,
  expectNoSideScroll,
  expectPlies,
  move,
  PERSON,
  plies,
  resign,
  result,
  start,
  status,
} from "./table";

const PEOPLE = [PERSON, PERSON];

const piece = (page: Page, point: string) => page.locator(`.piece[data-point="${point}"]`);

const cellSize = async (page: Page) => (await locate(page, "0,0")).cell;

test("a whole game of Caro against the master, then a rematch @touch @mouse", async ({ page }) => {
  await start(page, "Caro");
  // Stones two apart never make five, so the master must win.
  const scattered = [0, 2, 4, 6, 8, 10, 12].flatMap((y) =>
    [0, 3, 6, 9, 12].map((x) => `${x},${y}`),
  );
  for (const point of scattered) {
    await expect(status(page).getByText("Your turn").or(result(page))).toBeVisible();
    if (await result(page).isVisible()) break;
    if ((await piece(page, point).count()) === 0) await play(page, point);
  }
  await expect(result(page)).toContainText("Lan wins");
  await expect(result(page)).toBeInViewport();
  await expect(page.locator(".winning")).toHaveCount(1);
  await expect(page.locator(".move-list li")).toHaveCount(await plies(page));
  await expectNoSideScroll(page);

  await button(page, "Rematch").click();
  await expectPlies(page, 1);
  await expect(page.locator(".nameplate").last()).toHaveText("You");
});

test("two people play Planète H to the end, across a reload", async ({ page }) => {
  await start(page, "Planète H", ANA_AND_RUI);
  for (const x of [1, 2, 3, 4]) {
    await play(page, `${x},1`);
    await play(page, `${x},2`);
  }
  await page.reload();
  await expect(page.locator(".piece")).toHaveCount(8);
  await expect(page.locator(".last-move")).toHaveAttribute("data-point", "4,2");
  await play(page, "5,1");
  await expect(result(page)).toContainText("Ana wins");
});

for (const [game, direction] of [
  ["Renju", -1],
  ["Caro", 1],
] as const) {
  test(`${game} has row 1 at the ${direction < 0 ? "bottom" : "top"}`, async ({ page }) => {
    await start(page, game, ANA_AND_RUI);
    const [first, fifth] = [await locate(page, "2,0"), await locate(page, "2,4")];
    expect(Math.sign(fifth.y - first.y)).toBe(direction);
    for (const y of [0, 1, 2, 3]) {
      await play(page, `2,${y}`);
      await play(page, `4,${y}`);
    }
    await play(page, "2,4");
    await expect(page.locator(".move-list li").first()).toHaveText("c1");

    const [{ y, cell }, middle] = [await locate(page, "2,2"), piece(page, "2,2")];
    for (const drawn of [middle, page.locator(".winning")]) {
      const box = await drawn.boundingBox();
      expect(Math.abs((box?.y ?? 0) + (box?.height ?? 0) / 2 - y)).toBeLessThan(cell / 2);
    }
  });
}

test("hint, undo and resign", async ({ page }) => {
  await start(page, "Gomoku");
  await expect(button(page, "Undo")).toBeDisabled();
  await play(page, "7,7");
  await expectPlies(page, 2);
  await expect(page.locator(".move-list li").first()).toHaveText("h8");

  await button(page, "Hint").click();
  await play(page, (await page.locator(".hinted-point").getAttribute("data-point")) ?? "");
  await expectPlies(page, 4);
  await button(page, "Undo").click();
  await expectPlies(page, 2);

  await button(page, "Resign").click();
  await button(page, "Keep playing").click();
  await resign(page);
  await expect(result(page)).toContainText("You resigned");
});

test("renju marks a forbidden point and will not play it", async ({ page }) => {
  const rows = ["B0B000B0B", "000000000", "0000N0000", "0000N0000", "00NN00000"];
  const position = [...rows, ...Array<string>(4).fill("000000000")].join("/");
  await start(page, "Renju", { size: "9", position });
  await expect(page.locator(".forbidden")).toHaveAttribute("data-point", "4,4");
  await tap(page, "4,4");
  await expect(page.getByRole("status")).toHaveText("e5 is forbidden to Black");
  await expectPlies(page, 0);
});

test("two engines can be paused and resumed", async ({ page }) => {
  await start(page, "Gomoku", { size: "30", players: ["Random", "Random"], pace: "Normal" });
  await button(page, "Pause").click();
  await expect(page.getByRole("status")).toHaveText("Paused");
  const paused = await plies(page);
  await page.reload();
  await expectPlies(page, paused);
  await move(page, () => button(page, "Resume").click());
});

test("a finger pinches, pans and hits its cell on the largest board @touch", async ({ page }) => {
  await start(page, "Caro", { size: "50", players: PEOPLE });
  const devtools = await page.context().newCDPSession(page);
  const centre = await locate(page, "25,25");
  /** Each step lists how far each finger is to the right of the centre. */
  const swipe = async (...steps: number[][]) => {
    for (const [index, fingers] of [...steps, []].entries()) {
      await devtools.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd",
        touchPoints: fingers.map((dx, id) => ({ id, x: centre.x + dx, y: centre.y })),
      });
    }
  };

  await swipe([-30, 30], [-60, 60], [-90, 90]);
  await expect.poll(() => cellSize(page)).toBeCloseTo(3 * centre.cell, 0);
  await swipe([0], [-40], [-80]);
  await expect.poll(async () => (await locate(page, "25,25")).x).toBeCloseTo(centre.x - 80, -1);

  await tap(page, "30,25");
  await tap(page, "31,26");
  await expect(button(page, "Play 32-27")).toBeVisible();
  await expectPlies(page, 0);
  await tap(page, "31,26");
  await expect(piece(page, "31,26")).toBeVisible();
});

test("a mouse zooms by wheel and buttons, and drags without playing @mouse", async ({ page }) => {
  await start(page, "Gomoku", { size: "50x30", players: PEOPLE });
  const { x, y, cell } = await locate(page, "25,15");
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -400);
  await expect.poll(() => cellSize(page)).toBeGreaterThan(2 * cell);

  await page.mouse.down();
  await page.mouse.move(x - 100, y, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await locate(page, "25,15")).x).toBeCloseTo(x - 100, -1);
  await play(page, "30,15");
  await expect(page.locator(".piece")).toHaveAttribute("data-point", "30,15");

  await button(page, "Show the whole board").click();
  await expect.poll(() => cellSize(page)).toBeCloseTo(cell);
  await button(page, "Zoom in").click();
  await expect.poll(() => cellSize(page)).toBeGreaterThan(cell);
});

test("Swap2 between two people: three stones, two more, and a choice", async ({ page }) => {
  await start(page, "Gomoku", { choose: ["Swap2"], ...ANA_AND_RUI });
  await expect(status(page)).toContainText("Ana to play: lay 3 stones");
  for (const point of ["7,7", "8,7", "9,9"]) await play(page, point);
  await expectNoSideScroll(page);
  await move(page, () => button(page, "Add two").click());
  for (const point of ["8,8", "8,6"]) await play(page, point);
  await expect(button(page, "Add two")).toHaveCount(0);
  await move(page, () => button(page, "Play White").click());
  await expect(page.getByRole("status")).toHaveText("Ana to play");
  await play(page, "6,8");
  await expect(page.getByRole("status")).toHaveText("Rui to play");
  await expect(page.locator(".move-list .choice")).toHaveText(["Rui: two more", "Ana: White"]);
});

test("under Swap2 the master lays three stones, and plays the colour left to it", async ({
  page,
}) => {
  await start(page, "Gomoku", { choose: ["Swap2"], players: ["Master", PERSON] });
  await expectPlies(page, 3);
  await button(page, "Play Black").click();
  await expectPlies(page, 5);
  await expect(status(page)).toHaveText("Your turn");
});

test("Soosyrv-8 between two people: a zone, swaps, offers, and two passes", async ({ page }) => {
  const choose = (name: string) => move(page, () => button(page, name).click());
  await start(page, "Gomoku", { choose: ["Soosyrv-8"], ...ANA_AND_RUI });
  await expect(page.locator(".table header")).toContainText("limits on Black · Soosyrv-8");
  await play(page, "7,7");
  await expect(status(page)).toContainText("Ana to play: play in the central 3×3");
  for (const point of ["7,8", "7,6"]) await play(page, point);
  await choose("Play White");
  await play(page, "7,5");
  await expectNoSideScroll(page);
  await choose("2 offers");
  await choose("Play Black");
  for (const point of ["6,7", "6,8"]) await play(page, point);
  await expect(page.locator(".offered")).toHaveCount(2);
  for (const point of ["6,8", "9,9"]) await play(page, point);
  await expect(page.locator(".offered")).toHaveCount(0);
  await choose("Pass");
  await expect(status(page)).toContainText("Another would draw");
  await choose("Pass");
  await expect(page.locator(".result")).toContainText("A draw");
});

test("a blocked five says why it did not win, even after the answer @touch", async ({ page }) => {
  const position = `BNNNN0B${"/0000000".repeat(6)}:N`;
  await start(page, "Caro", { players: [PERSON, "Random"], position });
  await tap(page, "5,0");
  await expectPlies(page, 2);
  await expect(status(page)).toHaveText("No win: that row is blocked at both ends. Your turn");
  await expect(page.locator(".failed")).toBeAttached();
});

test("the blocked-ends switch is remembered", async ({ page }) => {
  const blocked = page.getByRole("switch", { name: /chặn hai đầu/ });
  await page.goto("/");
  await blocked.uncheck();
  await page.reload();
  await expect(blocked).not.toBeChecked();
  await button(page, "Play: Caro").click();
  await expect(page.locator(".table header")).toContainText("Five or more in a row");

  await page.goto("/");
  await blocked.check();
  await button(page, "Options: Caro").click();
  await page.getByRole("radio", { name: "Blocks" }).check();
  await button(page, "Start the game").click();
  await expect(page.locator(".table header")).toContainText("both ends · the edge blocks");
});
