// What people do to meet at a table.
import { expect, type Page } from "@playwright/test";
import { button } from "./table";

interface Options {
  /** Labels of options to choose, such as "In the lobby". */
  choose?: string[];
  clock?: string;
  /** The server's, unless it is the usual one. */
  url?: string;
}

/** Opens a waiting room, and sits in its first seat. */
export async function invite(page: Page, game: string, name: string, options: Options = {}) {
  const { choose = [], clock = "No clock", url = "/" } = options;
  await page.goto(url);
  await page.getByRole("link", { name: "Play with friends" }).click();
  await button(page, `Open a table: ${game}`).click();
  for (const name of [...choose, "Instant"]) {
    await page.getByRole("radio", { name, exact: true }).first().check();
  }
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.getByLabel("Clock").selectOption(clock);
  await page.getByLabel("Engine thinking time").selectOption("0.01 s a move");
  await button(page, "Open the table").click();
  return {
    link: await page.getByRole("textbox", { name: "Link" }).inputValue(),
    code: await page.locator(".code strong").innerText(),
  };
}

export async function sit(page: Page, seat: number, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, `Sit here: seat ${seat}`).click();
  await expect(page.locator(".nameplate").filter({ hasText: name })).toBeVisible();
}
