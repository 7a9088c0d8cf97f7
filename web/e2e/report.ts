// What a person does with a match's report.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { BINARY, test } from "./fixtures";
import { expectNoSideScroll } from "./table";

const folkplay = (args: string[]) => execFileSync(BINARY, args, { stdio: "pipe" });

export const panel = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

/** Grades one player, and opens its page of feedback from the disk. */
export async function openFeedback(page: Page, game: string, player: string, name: string) {
  const folder = test.info().outputPath("marks");
  const options = ["--top-level", "2", "--games", "2", "--for", `1:name=${name}`];
  folkplay(["grade", game, player, ...options, "--out", folder]);
  const [file = ""] = readdirSync(join(folder, "feedback"));
  await page.goto(pathToFileURL(join(folder, "feedback", file)).href);
  await expect(panel(page, "Marks")).toBeVisible();
  await expectNoSideScroll(page);
}

/** Plays a match and opens its report from the disk. Returns what the page goes on to request. */
export async function openReport(page: Page, match: string) {
  const [games, html] = [
    test.info().outputPath("games.jsonl"),
    test.info().outputPath("report.html"),
  ];
  folkplay(["match", ...match.split(" "), "--nodes", "50", "--seed", "1", "--out", games]);
  folkplay(["report", games, "--html", html]);
  const address = pathToFileURL(html).href;
  const requests: string[] = [];
  page.on("request", (request) => {
    if (request.url() !== address && !request.url().startsWith("data:"))
      requests.push(request.url());
  });
  await page.goto(address);
  await expect(panel(page, "Ratings")).toBeVisible();
  await expectNoSideScroll(page);
  return requests;
}
