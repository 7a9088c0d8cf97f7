// A cut network loses no move.
import { expect, type Page } from "@playwright/test";
import type { Reply, Request } from "../src/generated/messages";
import { play, tap } from "./grid";
import { invite, sit } from "./online";
import { test, type Relay } from "./relay";
import { button, expectPlies, plies, resign, result, square } from "./table";

test.use({ guardsTaps: false });

const alert = (page: Page) => page.getByRole("alert");

async function tapSquares(page: Page, names: string) {
  for (const name of names.split(" ")) await square(page, name).click();
}

/** Each game's first move, in two parts: the cut comes just before the last tap. */
const GAMES: Record<string, (page: Page, cut: () => void) => Promise<void>> = {
  Truco: async (page, cut) => {
    const card = page.locator(".held:enabled").first();
    await card.hover();
    cut();
    await card.click();
  },
  "Truco argentino": async (page, cut) => {
    await button(page, "Envido").hover();
    cut();
    await button(page, "Envido").click();
  },
  Damas: async (page, cut) => {
    await tapSquares(page, "c3");
    cut();
    await tapSquares(page, "d4");
  },
  Caro: playPoint,
  Kropki: playPoint,
};

async function playPoint(page: Page, cut: () => void) {
  const { hasTouch } = test.info().project.use;
  await (hasTouch ? tap(page, "7,7") : page.getByRole("application").hover());
  cut();
  await (hasTouch ? button(page, /^Play /).tap() : tap(page, "7,7"));
}

/** Ana is behind the relay, and Rui is not. Gives the moves that she sends, as they go. */
async function meet(game: string, relay: Relay, ana: Page, rui: Page) {
  const sent: Request[] = [];
  ana.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const request = JSON.parse(String(payload)) as Request;
      if (request.type === "act" && request.action.type === "move") sent.push(request);
    }),
  );
  await invite(ana, game, "Ana", { url: relay.url, clock: "5 min + 3 s a move" });
  await rui.goto(`/${new URL(ana.url()).hash}`);
  await sit(rui, 2, "Rui");
  await expect(ana.locator(".table")).toBeVisible();
  return sent;
}

for (const [game, makeMove] of Object.entries(GAMES)) {
  for (const [lost, copies] of [
    ["everything", 2],
    ["answers", 1],
  ] as const) {
    test(`${game}: a move is played once, after a cut that drops ${lost}`, async ({
      page: ana,
      newPerson,
      relay,
    }) => {
      const rui = await newPerson();
      const sent = await meet(game, relay, ana, rui);
      // Truco's deal is a ply.
      const before = game.startsWith("Truco") ? 1 : 0;
      await expectPlies(ana, before);
      await makeMove(ana, () => relay.cut(lost));
      await expect(alert(ana)).toHaveText(/connection is down. Your move will be sent/);
      await expectPlies(rui, lost === "answers" ? before + 1 : before);
      expect(await plies(ana)).toBe(before);

      relay.admit();
      for (const page of [ana, rui]) await expectPlies(page, before + 1);
      await expect(alert(ana)).toBeEmpty();
      await resign(ana);
      await expect(result(rui)).toContainText("Ana resigned");
      expect(sent).toHaveLength(copies);
    });
  }
}

test("a move outlives a cut that ends before it is noticed", async ({ page, newPerson, relay }) => {
  await meet("Damas", relay, page, await newPerson());
  await tapSquares(page, "c3");
  relay.cut();
  await tapSquares(page, "d4");
  // More than a ping or two.
  await expect.poll(() => relay.hasDropped(60)).toBe(true);
  relay.resume();
  await expectPlies(page, 1);
});

/** Takes the first move back, lets its late copy arrive, and plays another. */
async function takeBack(page: Page, rui: Page, relay: Relay) {
  await button(page, "Undo").click();
  await button(rui, "Agree").click();
  await expectPlies(page, 0);

  relay.retransmit();
  await play(page, "3,3");
  await expect(rui.locator(".piece")).toHaveAttribute("data-point", "3,3");
}

test("a copy that arrives after a takeback is not played", async ({ page, newPerson, relay }) => {
  const rui = await newPerson();
  await meet("Caro", relay, page, rui);
  await playPoint(page, () => relay.cut());
  await expect(alert(page)).toContainText("Your move will be sent");
  relay.mend();
  await expectPlies(page, 1);
  await takeBack(page, rui, relay);
});

test("a move outlives a reload in a cut, and is played once @touch @mouse", async ({
  page,
  newPerson,
  relay,
}) => {
  const rui = await newPerson();
  const sent = await meet("Caro", relay, page, rui);
  await playPoint(page, () => relay.cut());
  await expect.poll(() => relay.hasDropped(60)).toBe(true);
  relay.mend();
  await page.reload();
  await expectPlies(page, 1);
  expect(sent).toHaveLength(2);
  await takeBack(page, rui, relay);
});

test("the lobby and a thinking engine's board tell of a cut within seconds @mouse", async ({
  page,
  newPerson,
  relay,
}) => {
  const other = await newPerson();
  await other.goto(`${relay.url}#/lobby`);
  await expect(other.getByRole("heading", { name: "In the lobby" })).toBeVisible();
  await page.goto(`${relay.url}#/analysis?game=caro&moves=7,7`);
  await expect(page.getByText(/^Depth \d/)).toBeVisible();
  relay.cut();
  // Well short of the 25 s after which any page notices.
  for (const it of [page, other])
    await expect(it.getByText("The connection is down")).toBeVisible({ timeout: 10_000 });
  await other.goto("about:blank");
});

test("a move is taken back if the game ends in the cut", async ({ page, newPerson, relay }) => {
  const rui = await newPerson();
  await meet("Damas", relay, page, rui);
  await tapSquares(page, "c3");
  relay.cut();
  await tapSquares(page, "d4");
  await resign(rui);
  await expect(result(rui)).toBeVisible();
  relay.admit();
  await expect(alert(page)).toContainText("Your move was not played");
  await expect(square(page, "c3")).toHaveAccessibleName("c3, white man");
});

test("a draughts move that is refused goes back, and can be made again", async ({ page }) => {
  let refusals = 1;
  await page.routeWebSocket(/socket/, (route) => {
    const server = route.connectToServer();
    const refusal: Reply = { type: "error", error: { code: "disk-full", arguments: {} } };
    route.onMessage((text) =>
      String(text).includes('"move"') && refusals-- > 0
        ? route.send(JSON.stringify(refusal))
        : server.send(text),
    );
  });
  await page.goto("/");
  await button(page, "Play: Damas").click();
  await tapSquares(page, "c3 d4");
  await expect(alert(page)).toContainText("disk is full");
  await expect(square(page, "c3")).toHaveAccessibleName(/^c3, white man/);
  await tapSquares(page, "c3 d4");
  await expectPlies(page, 2);
});

test("an idle page tells of a cut, and stops its clocks until it hears again", async ({
  page,
  newPerson,
  relay,
}) => {
  const rui = await newPerson();
  await meet("Caro", relay, page, rui);
  await play(page, "7,7");
  const [shown, real] = [page.locator(".clock").last(), rui.locator(".clock").last()];
  await expect(shown).toHaveClass(/running/);
  relay.cut();
  await expect(alert(page)).toHaveText("The connection is down. Trying again…");
  await expect(shown).not.toHaveClass(/running/);
  const frozen = await shown.innerText();
  for (let ticks = 0; ticks < 3; ticks++) await expect(real).not.toHaveText(await real.innerText());
  await expect(shown).toHaveText(frozen);

  relay.retransmit();
  await expect(shown).toHaveClass(/running/);
  await expect(shown).not.toHaveText(frozen);
  await expect(alert(page)).toBeEmpty();
});
