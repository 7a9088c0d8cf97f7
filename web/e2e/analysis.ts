// What a person does on the analysis board.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, link } from "./table";

export const review = (page: Page) => page.getByRole("region", { name: "Review" });

export const moveList = (page: Page) => page.getByRole("region", { name: "Moves" });

export async function paste(page: Page, game: string, text: string) {
  await page.goto("./");
  await link(page, "Analysis").click();
  await page.getByLabel("Game", { exact: true }).selectOption(game);
  await page.getByLabel("Paste a record").fill(text);
  await button(page, "Open").click();
}

/** The text of the file. */
export async function exportAs(page: Page, format: string) {
  await button(page, "Share and export").click();
  const download = page.waitForEvent("download");
  await button(page, `Download as ${format}`).click();
  const path = await (await download).path();
  await page.keyboard.press("Escape");
  return readFileSync(path, "utf8");
}
