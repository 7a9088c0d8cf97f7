import { expect, type WebSocketRoute } from "@playwright/test";
import { test } from "./fixtures";
import { ask, button, expectNoSideScroll, PERSON, resign, result, start } from "./table";

test("the first screen offers Caro, Truco and pairs, each in one tap", async ({ page }) => {
  await page.goto("/");
  for (const name of ["Play: Caro", "Play: Truco", "In pairs: Truco"]) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  await expectNoSideScroll(page);
  await button(page, "In pairs: Truco").click();
  await expect(page.getByRole("list", { name: /^Hand:/ })).toHaveCount(4);

  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: "Back to your game of Truco" }).click();
  await expect(page.getByRole("list", { name: "Hand: You" })).toBeVisible();
});

test("a refused option is explained, and can be mended", async ({ page }) => {
  await ask(page, "Caro", { size: "51" });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("50");
  await page.getByRole("textbox", { name: "Size" }).fill("9x7");
  await button(page, "Start the game").click();
  await expect(page.getByRole("img", { name: "Board, 9 by 7" })).toBeVisible();
});

test("a name stays text, and a long one fits", async ({ page }) => {
  const name = "<b>WWWWWWWWWWWWWWWWW</b>";
  await start(page, "Truco", { choose: ["4"], names: [name, name, name, name] });
  await expect(page.locator(".nameplate").first()).toHaveText(name);
  await expectNoSideScroll(page);
});

test("an unknown table leads back home", async ({ page }) => {
  await page.goto("/#/t/nowhere");
  await expect(page.getByRole("heading", { name: "There is no such table" })).toBeVisible();
  await page.getByRole("link", { name: "All games" }).click();
  await expect(button(page, "Play: Caro")).toBeVisible();
});

test("a lost connection is shown, and the game goes on when it returns", async ({ page }) => {
  let socket: WebSocketRoute | undefined;
  let cut = false;
  await page.routeWebSocket(/socket/, async (route) => {
    socket = route;
    if (cut) await route.close();
    else route.connectToServer();
  });
  await start(page, "Caro", { players: [PERSON, PERSON] });

  cut = true;
  await socket?.close();
  await expect(page.getByText("The connection is down")).toBeVisible();
  cut = false;
  await expect(page.getByText("The connection is down")).toBeHidden();

  await resign(page);
  await expect(result(page)).toContainText("Player 2 wins");
});
