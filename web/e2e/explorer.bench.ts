// Measures the opening explorer with a large collection. It prints figures, and judges none of them.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Page, type TestInfo } from "@playwright/test";
import { BINARY, test } from "./fixtures";
import { test as siteTest } from "./site";

const [FILES, GAMES_IN_A_FILE] = [4, 5000];

const run = (command: string, input?: string) =>
  execFileSync(BINARY, command.split(" "), { input, maxBuffer: 1e8, stdio: "pipe" });

/** Games between two levels, in the game's own format. */
function collection(game: string, format: string, seed: number, results: string) {
  run(
    `match ${game} level1 level2 --games ${GAMES_IN_A_FILE} --openings none --seed ${seed} --out ${results}`,
  );
  const lines = readFileSync(results, "utf8").trim().split("\n").slice(1);
  const records = lines.map((line) => ({
    version: 1,
    game,
    moves: (JSON.parse(line) as { moves: unknown }).moves,
  }));
  return run(`convert --file - --to ${format}`, records.map((it) => JSON.stringify(it)).join("\n"));
}

async function measure(page: Page, info: TestInfo, game: string, format: string) {
  await page.goto(`./#/analysis?game=${game}`);
  await page.getByText("Opening explorer").click();
  let adding = 0;
  for (let seed = 1; seed <= FILES; seed++) {
    const name = `games-${seed}.${format}`;
    const buffer = collection(game, format, seed, info.outputPath(name));
    const started = performance.now();
    await page
      .getByLabel("Add a file of games")
      .setInputFiles({ name, mimeType: "text/plain", buffer });
    await expect(page.locator(".explorer").getByText(name)).toBeVisible({ timeout: 120_000 });
    adding += performance.now() - started;
  }
  // From a tap on the most played move until the next position's moves are in the page.
  const times = await page.evaluate(async () => {
    const [times, explorer] = [
      [] as number[],
      document.querySelector(".explorer") ?? document.body,
    ];
    const rows = () => explorer.querySelector("tbody")?.textContent;
    while (times.length < 11) {
      await new Promise((resolve) => setTimeout(resolve, 500));
      const [before, started] = [rows(), performance.now()];
      await new Promise<void>((resolve) => {
        const observer = new MutationObserver(() => {
          if (rows() === before) return;
          observer.disconnect();
          resolve();
        });
        observer.observe(explorer, { subtree: true, childList: true, characterData: true });
        explorer.querySelector<HTMLElement>("tbody button")?.click();
      });
      times.push(Math.round(performance.now() - started));
    }
    return times;
  });
  console.log(`added in ${Math.round(adding / 1000)} s; ms for each move: ${times.join(", ")}`);
}

for (const [game, format] of [
  ["caro", "sgf"],
  ["damas", "pdn"],
] as const) {
  test(`${game}, with a server`, ({ page }, info) => measure(page, info, game, format));
  siteTest(`${game}, with none`, ({ page }, info) => measure(page, info, game, format));
}
