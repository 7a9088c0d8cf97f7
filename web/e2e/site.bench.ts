// Measures the site that has no server. It prints figures, and judges none of them.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, type Browser } from "@playwright/test";
import { searchNatively } from "./native";
import { searchInBrowser, test, type Host } from "./site";
import { button, start } from "./table";

/** Text counts as a host would compress it. The data is compressed already. */
function kilobytes(served: Host["served"]) {
  const size = ({ path, bytes }: Host["served"][number]) =>
    (path.startsWith("data/") ? bytes : gzipSync(bytes)).length;
  return Math.round(
    [...new Map(served.map((it) => [it.path, size(it)])).values()].reduce((a, b) => a + b) / 1000,
  );
}

test.describe("downloads", () => {
  // It would fetch the other languages behind the page.
  test.use({ serviceWorkers: "block" });

  for (const locale of ["en", "fr"]) {
    test(`the first screen, in ${locale}`, async ({ browser, host }) => {
      const page = await browser.newPage({ locale });
      await page.goto(host.url, { waitUntil: "networkidle" });
      console.log(`${kilobytes(host.served)} KB`);
    });
  }

  const NEEDED = {
    Caro: /caro-(weights|master)/,
    Renju: /renju-(weights|master)/,
    Damas: /brazilian/,
    Checkers: /english/,
    Draughts: /international/,
    Kropki: /dots/,
    Truco: /instinct|model-\w+\.bin|model\/0-0-/,
    "Truco argentino": /policy-2|model-\w+\.bin/,
  };
  for (const [game, needed] of Object.entries(NEEDED)) {
    test(`${game}, up to the master's first move`, async ({ page, host }) => {
      host.reaches = (path) =>
        !path.startsWith("data/") || path.includes("engine") || needed.test(path);
      await start(page, game, { players: ["Master", "A person"] });
      await expect(button(page, "Hint")).toBeEnabled();
      console.log(`${kilobytes(host.served)} KB`);
    });
  }
});

/** All that a process holds but for the browser's program, which its processes share. */
function ownMegabytes(id: number) {
  const status = readFileSync(`/proc/${id}/status`, "utf8");
  return [...status.matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g)].reduce(
    (sum, [, kibibytes]) => sum + (Number(kibibytes) * 1024) / 1e6,
    0,
  );
}

/** The browser's own throttling spares workers, so this lets its renderers run a quarter of the time. */
async function throttle(browser: Browser) {
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const state = { isOn: true, peak: 0 };
  const throttling = (async () => {
    while (state.isOn) {
      for (const id of renderers) process.kill(id, "SIGSTOP");
      state.peak = Math.max(state.peak, ...renderers.map(ownMegabytes));
      await sleep(30);
      for (const id of renderers) process.kill(id, "SIGCONT");
      await sleep(10);
    }
  })();
  return async () => {
    state.isOn = false;
    await throttling;
    return Math.round(state.peak);
  };
}

for (const seats of ["2", "4"]) {
  test(`Truco's master with ${seats} seats, at a quarter of the speed`, async ({
    page,
    browser,
  }) => {
    await page.addInitScript(() => {
      // So that the opponents are masters.
      localStorage.setItem("folkplay.1.skill.truco", "7");
      const Original = Worker;
      const times: number[] = [];
      let since: number | null = null;
      let plies = 0;
      function note({
        data,
      }: MessageEvent<{
        reply?: { table?: { moves: unknown[]; seats: { thinking: boolean }[] } };
      }>) {
        const table = data.reply?.table;
        if (!table) return;
        if (since !== null && table.moves.length > plies) times.push(performance.now() - since);
        if (since === null || table.moves.length > plies)
          since = table.seats.some((it) => it.thinking) ? performance.now() : null;
        plies = table.moves.length;
      }
      class Timed extends Original {
        constructor(...given: ConstructorParameters<typeof Worker>) {
          super(...given);
          this.addEventListener("message", note);
        }
      }
      Object.assign(self, { Worker: Timed, times });
    });
    await page.goto("./");
    const release = await throttle(browser);
    // From inside the page, as the test's own locators would add much to its memory.
    const times = await page.evaluate(async (seats) => {
      async function press(isWanted: (it: HTMLElement) => boolean) {
        await new Promise((resolve) => setTimeout(resolve, 300));
        const all = document.querySelectorAll<HTMLElement>("button:enabled, label");
        [...all].find(isWanted)?.click();
      }
      for (const name of ["Options: Truco", seats, "Instant", "Start the game"])
        await press((it) => [it.ariaLabel, it.innerText.trim()].includes(name));
      const { times } = self as unknown as { times: number[] };
      while (times.length < 60)
        await press((it) => it.matches(".held, .accept") || it.innerText === "Rematch");
      return times;
    }, seats);
    const [sorted, megabytes] = [times.map(Math.round).sort((a, b) => a - b), await release()];
    console.log(
      `median ${sorted[30] ?? NaN} ms, slowest ${sorted.at(-1) ?? NaN} ms; the tab's process peaked at ${megabytes} MB`,
    );
  });
}

// Last, as its memory would count against Truco.
test("the speed of a search, as a share of the binary's", async ({ page }) => {
  await page.goto("./");
  for (const [game, moves, nodes] of [
    ["gomoku", "7,7 8,8 9,6 6,6", 1_500_000],
    ["damas", "22-18 9-13", 10_000_000],
    ["draughts", "32-28 18-23", 6_000_000],
    ["kropki", "9,9 10,10 10,9 9,10", 15_000],
  ] as const) {
    const search = {
      game,
      moves: moves.split(" "),
      player: game === "gomoku" ? "master:book=off" : "master",
      nodes,
      seed: 1,
    };
    const shares = [];
    for (let run = 0; run < 3; run++) {
      const [, warm] = await searchInBrowser(page, [{ ...search, nodes: nodes / 10 }, search]);
      shares.push(searchNatively(search).seconds / (warm?.seconds ?? NaN));
    }
    console.log(
      game,
      shares
        .sort()
        .map((share) => `${Math.round(100 * share)}%`)
        .join(", "),
    );
  }
});
