import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { CatalogGame, CatalogOption, Reply } from "../src/generated/messages";
import { ids } from "../src/i18n/catalog";
import { test } from "./fixtures";
import { test as siteTest } from "./site";
import { button, expectNoSideScroll, expectPlies, square } from "./table";

test.describe("a Polish browser", () => {
  test.use({ locale: "pl-PL" });

  test("gets Polish, errors too, until another language is chosen", async ({ page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto("/");
    await button(page, "Opcje: Warcaby").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "pl");
    expect(fetched.filter((url) => /\/(en|es|fr|pl|pt-BR|vi)-/.test(url))).toHaveLength(1);
    await expect(page.getByRole("radio", { name: "Międzynarodowa" })).toBeChecked();
    await expectNoSideScroll(page);

    await page.getByLabel("Pozycja początkowa").fill("W:W31,31:B1");
    await button(page, "Zacznij grę").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("Na 31 stoją dwie bierki");
    await page.keyboard.press("Escape");

    await page.locator(".corner button").click();
    await page.getByLabel("Język").selectOption("Português (Brasil)");
    await expect(button(page, "Duplas: Truco")).toBeVisible();
    await page.reload();
    await button(page, "Jogar: Damas").click();
    await expect(page.getByRole("status")).toHaveText("Sua vez");
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await expect(page.locator(".nameplate b")).toContainText(["Você"]);

    await page.locator(".table > header button").last().click();
    await page.getByLabel("Idioma").selectOption("Français");
    await expect(page.locator(".nameplate b")).toContainText(["Vous"]);
    await page.goto("/#/games");
    await expect(page.getByRole("listitem")).toContainText("· Vous");
  });
});

async function downloadsInFrench(page: Page) {
  async function pdn() {
    const download = page.waitForEvent("download");
    await button(page, "Télécharger en PDN").click();
    return readFileSync(await (await download).path(), "utf8");
  }
  await page.goto("./");
  await button(page, /^Jouer\s: Damas/).click();
  for (const name of ["c3", "d4"]) await square(page, name).click();
  await expectPlies(page, 2);
  await page.goto("./#/games");
  await button(page, "Télécharger").click();
  expect(await pdn()).toContain('[White "Vous"]');

  await page.goto("./#/analysis?game=damas&moves=c3-d4&name=You&name=Player+2");
  await button(page, "Partager et exporter").click();
  expect(await pdn()).toMatch(/White "Vous"[^]*Black "Joueur 2"/);
}

test.describe("a French browser", () => {
  test.use({ locale: "fr-FR" });
  test("downloads have the default names in French", ({ page }) => downloadsInFrench(page));
  siteTest("they do so with no server too", ({ page }) => downloadsInFrench(page));
});

/** For each text of a game, the messages of which one must exist. */
function wantedBy({ family, title, options, players }: CatalogGame) {
  const ofOption = ({ name, choices }: CatalogOption) => [
    ids.option(name),
    ids.optionAbout(family, name),
    ...choices.filter((it) => /^[a-z]/.test(it)).map((it) => ids.choice(name, it)),
  ];
  return [
    ids.title(title),
    ids.summary(title),
    ...[...options, ...players.flatMap((it) => it.options)].flatMap(ofOption),
    ...players.flatMap(({ name }) => [ids.player(name), ids.playerAbout(family, name)]),
  ];
}

test("all of the server's catalog has messages @mouse", async ({ page }) => {
  const games: CatalogGame[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (typeof payload !== "string") return;
      const reply = JSON.parse(payload) as Reply;
      if (reply.type === "catalog") games.push(...reply.games);
    }),
  );
  await page.goto("/");
  await expect.poll(() => games.length).toBeGreaterThan(0);

  const english = readFileSync("locales/en.ftl", "utf8");
  const isMissing = (names: string[]) => !names.some((id) => english.includes(`\n${id} =`));
  expect(games.flatMap(wantedBy).filter(isMissing)).toEqual([]);
});
