// On a phone, what a player must know is on the screen without scrolling.
import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { play } from "./grid";
import { invite, sit } from "./online";
import { ANA_AND_RUI, button, expectNoSideScroll, resign, result, start } from "./table";

const PHONES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 568, height: 320 },
  { width: 844, height: 340 },
];

/** Each is wholly on the screen, with nothing lying over its middle or its foot. */
async function expectInSight(page: Page, selectors: string[], phones = PHONES) {
  for (const size of phones) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    for (const selector of selectors) {
      await expect(page.locator(selector).first()).toBeAttached();
      const hidden = await page.locator(selector).evaluateAll((all) =>
        all.flatMap((element) => {
          const { x, y, width, height, bottom, right } = element.getBoundingClientRect();
          const isInside = x >= 0 && y >= 0 && bottom <= innerHeight && right <= innerWidth;
          const isOnTop = [0.5, 0.9]
            .map((down) => document.elementFromPoint(x + width / 2, y + height * down))
            .every((top) => element.contains(top) || top?.contains(element));
          const isCutShort = element.matches("b") && element.scrollWidth > element.clientWidth;
          return isInside && isOnTop && !isCutShort ? [] : [element.textContent];
        }),
      );
      expect.soft(hidden, `${selector} at ${size.width} × ${size.height}`).toEqual([]);
    }
    await expectNoSideScroll(page);
  }
}

const USUAL = [".nameplate b", "[role=status]", ".notice"];

for (const [game, parts] of Object.entries({
  Truco: [".scoreboard", ".deck", ".held", ".calls .button"],
  Damas: [".squares"],
  Caro: [".viewport"],
  Kropki: [".viewport", ".captures"],
})) {
  test(`${game} fits a phone, with its notices and a proposal @touch`, async ({
    page,
    newPerson,
  }) => {
    const [rui, spectator] = [await newPerson(), await newPerson()];
    await invite(page, game, "Ana", { clock: "5 min + 3 s a move" });
    await rui.goto(page.url());
    await sit(rui, 2, "Rui");
    await spectator.goto(page.url());
    await rui.goto("about:blank");
    await expect(page.locator(".notice")).toHaveCount(2);
    await expectInSight(page, [...USUAL, ...parts]);

    await rui.goBack();
    // Truco has no draw, and an undo needs a move.
    if (game === "Truco") {
      await page.locator(".held:enabled").first().click();
      await button(rui, "Truco!").click();
    }
    await button(rui, game === "Truco" ? "Undo" : /^(Draw|Count)$/).click();
    if (game === "Kropki") await button(rui, "Offer to count").click();
    await expectInSight(page, [...USUAL, ...parts, ".proposal .button"], PHONES.slice(0, 1));
  });
}

test("a raise and a proposal cover no card of pairs at Truco @touch", async ({
  page: ana,
  newPerson,
}) => {
  const [rui, spectator] = [await newPerson(), await newPerson()];
  await invite(ana, "Truco", "Ana", { choose: ["4"], clock: "5 min + 3 s a move" });
  for (const page of [rui, spectator]) await page.goto(ana.url());
  await sit(rui, 2, "Rui");
  await button(ana, "Start with bots").click();
  await button(ana, "Truco!").click();
  await expect(button(ana, "Draw")).toHaveCount(0);
  // A bubble lets taps through, and so would not be found on top.
  await ana.locator(".shout").evaluate((it) => (it.style.pointerEvents = "auto"));
  await button(ana, "Undo").click();
  await expectInSight(rui, [...USUAL, ".held", ".felt .button", ".proposal > *"]);
  const question = await rui.locator(".proposal p").boundingBox();
  expect(question?.width).toBeGreaterThan(question?.height ?? Infinity);
  await expectInSight(ana, [...USUAL, ".south .hand li", ".shout", ".proposal"]);
});

test("pairs at Truco fit a phone, during the match and after it @touch", async ({ page }) => {
  await start(page, "Truco", { choose: ["4"], position: "11-4/1" });
  const parts = [".nameplate b", ".scoreboard", ".deck", ".hand"];
  await expectInSight(page, [...parts, "[role=status]"]);
  await resign(page);
  await expectInSight(page, [...parts, ".result"]);
});

test("trios with a muestra fit a phone, with all of their calls @touch", async ({ page }) => {
  await start(page, "Truco uruguayo", { choose: ["6"] });
  await expect(page.locator(".felt .button").first()).toBeVisible();
  const parts = [".nameplate b", ".scoreboard", ".deck", ".manilhas", ".held", ".felt .button"];
  await expectInSight(page, [...parts, ".own-count", ".controls .button"]);
});

test("the Polish count fits a phone, beside the result @touch", async ({ page }) => {
  await start(page, "Kropki", {
    ...ANA_AND_RUI,
    choose: ["Polish"],
    position: "SZ[14]AB[dc]AW[dd]",
  });
  await play(page, "7,7");
  await button(page, "Count").click();
  await button(page, "Agree to count").click();
  await expect(result(page)).toBeVisible();
  await expectInSight(page, [
    ".nameplate b",
    "[role=status]",
    ".final-count li",
    ".final-count b",
    ".result",
  ]);
});
