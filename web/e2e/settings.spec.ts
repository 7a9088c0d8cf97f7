import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { play } from "./grid";
import { button, expectNoSideScroll, PERSON, spoken, start } from "./table";

const [LIGHT, DARK] = ["rgb(247, 239, 223)", "rgb(29, 23, 18)"];

async function choose(page: Page, name: string) {
  await button(page, "Settings").click();
  await page.getByRole("radio", { name, exact: true }).check();
  await expectNoSideScroll(page);
  await button(page, "Close").click();
}

/** The page's colour, and that of the browser's own bar. */
async function expectColour(page: Page, colour: string) {
  await expect(page.locator("body")).toHaveCSS("background-color", colour);
  const bars = await page
    .locator("meta[name=theme-color]")
    .evaluateAll((all: HTMLMetaElement[]) =>
      all
        .filter(({ media }) => matchMedia(media).matches)
        .map(({ content }) => Object.assign(new Option().style, { color: content }).color),
    );
  expect(bars).toEqual([colour]);
}

test("the theme follows the system until one is chosen, which needs no flash", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/");
  await expectColour(page, DARK);
  await choose(page, "Light");
  await expectColour(page, LIGHT);
  await page.reload();
  await expectColour(page, LIGHT);

  // This is what would be painted while the page's module is still on its way.
  await page.route("**/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", LIGHT);
});

test("a move sounds, but not on a reload, nor once sound is off @mouse", async ({ page }) => {
  await page.addInitScript(() => {
    AudioScheduledSourceNode.prototype.start = () => document.documentElement.classList.add("loud");
    AudioScheduledSourceNode.prototype.stop = () => undefined;
  });
  const html = page.locator("html");
  await start(page, "Gomoku", { players: [PERSON, PERSON] });
  await play(page, "7,7");
  await expect(html).toHaveClass("loud");

  await page.reload();
  await choose(page, "Off");
  await play(page, "8,8");
  await expect(spoken(page)).toContainText(["played White on i9"]);
  await expect(html).not.toHaveClass("loud");
  await choose(page, "On");
  await expect(html).toHaveClass("loud");
});
