import { devices, expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe";
import { play, tap } from "./grid";
import { searchNatively } from "./native";
import { searchInBrowser, test, type Host } from "./site";
import {
  button,
  expectPlies,
  link,
  move,
  plies,
  remove,
  resign,
  result,
  start,
  status,
} from "./table";

const { userAgent, deviceScaleFactor } = devices["Pixel 7"];
test.use({ userAgent, deviceScaleFactor, guardsTaps: false });

/** Opens a game, and waits until it has all been saved. */
async function visit(page: Page, game: string, label = "Play") {
  await page.goto("./");
  await button(page, `${label}: ${game}`).click();
  await expect(page.locator(".table")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
}

async function fly(page: Page, host: Host) {
  host.reaches = () => false;
  await page.context().setOffline(true);
}

/** Takes `turn` whenever `isDue` shows, until the game is over. */
async function playOut(
  page: Page,
  turn: () => Promise<void>,
  isDue = button(page, "Hint").and(page.locator(":enabled")),
) {
  for (;;) {
    await expect(isDue.or(result(page))).toBeVisible();
    if (await result(page).isVisible()) return;
    await turn();
  }
}

const hinted = async (page: Page) => {
  await button(page, "Hint").click();
  return (await page.locator(".hinted-point").getAttribute("data-point")) ?? "";
};

test("in flight mode every game is played to its end, reviewed, and resumed @touch", async ({
  page,
  host,
}) => {
  test.slow();
  await page.goto("./");
  await expect(link(page, "My games")).toBeVisible();
  await expect(page.getByRole("link", { name: /friends|study/ })).toHaveCount(0);
  for (const game of ["Caro", "Damas", "Truco"]) await visit(page, game);
  await visit(page, "Kropki", "Classic");
  await fly(page, host);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Kropki" })).toBeVisible();

  await start(page, "Kropki", { size: "5" });
  await playOut(page, () => move(page, async () => tap(page, await hinted(page))));

  await start(page, "Damas", { position: "W:W21,22,23:B1,2,3,4,6,7,9,10,11" });
  await playOut(page, async () => {
    const before = await plies(page);
    await page.locator(".movable").first().tap();
    while ((await plies(page)) === before)
      await page
        .locator(".target")
        .first()
        .tap({ timeout: 300 })
        .catch(() => undefined);
  });

  await start(page, "Truco");
  const choice = page.locator(".held:enabled").or(page.locator(".accept")).first();
  await playOut(page, () => move(page, () => choice.click()), choice);
  await button(page, "Why?").first().click();
  await page.keyboard.press("Escape");

  await start(page, "Caro");
  const corners = [0, 14].flatMap((y) => [0, 2, 4, 6, 8, 10, 12, 14].map((x) => `${x},${y}`));
  await playOut(page, () => play(page, corners.pop() ?? ""));
  await expect(result(page)).toContainText("Lan wins");
  await link(page, "Review").click();
  await expect(page.getByRole("region", { name: "Review" })).toHaveAttribute("aria-busy", "false");
  await button(page, "First move").click();
  await expect(page.locator(".advised.best")).toHaveCount(1);

  await page.goto("./");
  await button(page, "Play: Renju").click();
  await play(page, "7,7");
  await expectPlies(page, 2);
  const again = await page.context().newPage();
  await page.close();
  await again.goto("./");
  await link(again, "My games").click();
  await expect(again.getByRole("listitem")).toHaveCount(9);
  await link(again, "Go on").first().click();
  await play(again, "0,0");
  await expectPlies(again, 4);
});

test("games, lessons and offline play survive an update of the site @touch", async ({
  page,
  host,
}) => {
  await visit(page, "Caro");
  await start(page, "Caro");
  await play(page, "7,7");
  await expectPlies(page, 2);
  await resign(page);
  const lessons = (page: Page) =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open("folkplay /some/folder/");
          opening.onsuccess = () => {
            const keys = opening.result.transaction("kept").objectStore("kept").getAllKeys();
            keys.onsuccess = () => resolve(keys.result);
            opening.result.close();
          };
        }),
    );
  await expect.poll(() => lessons(page)).toEqual(["kept/gomoku/lessons.bin"]);

  const edits: Record<string, [string, string]> = {
    "sw.js": ['"version":"', '"version":"new '],
    "index.html": ["<body>", "<body data-new>"],
  };
  host.edit = (path, bytes) =>
    edits[path] ? Buffer.from(String(bytes).replace(...edits[path])) : bytes;
  const isWaiting = async () =>
    (await (await navigator.serviceWorker.ready).update()).waiting !== null;
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  await fly(page, host);
  await expect(async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(300);
    await page.goto("./#/games");
    expect(await page.locator("body[data-new]").count()).toBe(1);
  }).toPass();
  await expect(page.getByRole("listitem").first()).toContainText("You lost");
  await link(page, "Go on").click();
  await play(page, "7,7");
  await expectPlies(page, 2);
  expect(await lessons(page)).toHaveLength(1);
});

test("thinking can be cut short, and ends while the page is hidden @touch", async ({ page }) => {
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const thinkers = () => page.workers().filter((it) => it.url().includes("searchScript")).length;
  // A game with no opening book, so that the first move takes thought.
  await start(page, "Kropki", { players: ["Master", "A person"], thinking: "30 s a move" });
  await expect.poll(thinkers).toBe(1);
  await setHidden(true);
  await expect.poll(thinkers).toBe(0);
  await setHidden(false);
  // This may come before the new thinker has a move.
  await button(page, "Move now").click();
  await expect(status(page)).toHaveText("Your turn");
});

test("without storage, or without a game's data, the page says so @touch", async ({
  page,
  host,
  errors,
}) => {
  const denial =
    'Object.defineProperty(self, "indexedDB", { get() { throw new Error("denied"); } });';
  host.edit = (path, bytes) =>
    path.includes("worker-") ? Buffer.from(denial + String(bytes)) : bytes;
  host.reaches = (path) => !path.includes("draughts");
  await page.goto("./");
  await button(page, "Play: Damas").click();
  await expect(page.getByText("has to be downloaded once")).toBeVisible();
  await button(page, "Play: Caro").click();
  await expect(page.getByText("This browser is not storing games")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Close").click();
  await play(page, "7,7");
  await expectPlies(page, 2);
  await link(page, "All games").click();
  await link(page, "Back to your game of Caro").click();
  await expectPlies(page, 2);
  // The browser logs each failed request.
  errors.splice(0, Infinity, ...errors.filter((it) => !it.includes("Failed to load resource")));
});

test("a second window cannot write over the moves of the first, and a game is removed @touch", async ({
  page,
}) => {
  await start(page, "Caro", { players: ["A person", "A person"] });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectPlies(other, 0);
  for (const point of ["0,0", "1,1"]) await play(page, point);
  await play(other, "5,5");
  await expectPlies(other, 2);

  await other.close();
  await page.goto("./#/games");
  await remove(page, "its moves will be lost");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "There is no such table" })).toBeVisible();
});

test("Truco's master plays before the rest of its model has come @touch", async ({
  page,
  host,
}) => {
  host.reaches = (path) => !/model\/\d+-/.test(path) || path.includes("model/9-9-");
  await start(page, "Truco", { players: ["Master", "A person"], position: "9-9/1" });
  await expect(page.locator(".held:enabled, .accept").first()).toBeVisible();
  expect(host.served.some(({ path }) => path.includes("model/9-9-"))).toBe(true);
});

test("with the same seed and nodes, the browser and the binary choose alike @mouse", async ({
  page,
}) => {
  const games = {
    caro: "7,7 8,8 6,8",
    renju: "7,7 8,8 6,8 9,7",
    "gomoku:size=20": "9,9 10,9 3,3 10,10",
    damas: "22-18",
    draughts: "32-28 18-23",
    checkers: "",
  };
  const searches = Object.entries(games).flatMap(([game, moves]) =>
    ["master", "level2", "level5", "mcts"].map((player, seed) => {
      const nodes = player === "mcts" ? 500 : 60_000;
      return { game, moves: moves.split(" ").filter(Boolean), player, nodes, seed };
    }),
  );
  await page.goto("./");
  const found = await searchInBrowser(page, searches);
  const gist = ({ move, value }: { move?: string; value?: number }) => [move, value?.toFixed(9)];
  expect(found.map(gist)).toEqual(searches.map(searchNatively).map(gist));
});
