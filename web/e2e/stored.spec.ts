// What version 1 left in people's browsers. A later page must still read it: change none of these forms.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { Request } from "../src/generated/messages";
import { exportAs } from "./analysis";
import { test } from "./fixtures";
import { test as siteTest } from "./site";
import { button, expectPlies, link } from "./table";

const TOKEN = "0123456789abcdef0123456789abcdef";

const store = (page: Page, items: Record<string, string>) =>
  page.addInitScript((items) => void Object.assign(localStorage, items), items);

test("each key of version 1 takes effect", async ({ page }) => {
  await store(page, {
    "folkplay.1.token": TOKEN,
    "folkplay.1.name": "Ana",
    "folkplay.1.theme": "dark",
    "folkplay.1.sound": "off",
    "folkplay.1.skill.gomoku": "2.66",
    "folkplay.1.study.level.caro": "advanced",
    "folkplay.1.analysis.game": "renju",
    "folkplay.1.switch.blocked-ends": "off",
  });
  const sent: Request[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(JSON.parse(String(payload)) as Request)),
  );
  await page.goto("./");
  await expect.poll(() => sent[0]).toEqual({ type: "hello", token: TOKEN });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Level: Caro")).toHaveValue("level4");
  await expect(page.getByRole("switch", { name: /chặn hai đầu/ })).not.toBeChecked();
  await button(page, "Settings").click();
  await expect(page.getByRole("radio", { name: "Off", exact: true })).toBeChecked();

  await page.goto("./#/study?game=caro");
  await expect(page.getByLabel("Your name")).toHaveValue("Ana");
  await expect(page.getByRole("radio", { name: "Advanced" })).toBeChecked();

  await page.goto("./#/analysis");
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("Renju");

  await store(page, { "folkplay.1.language": "pt-BR" });
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
});

test("an analysis and an editor's draft of version 1 are opened", async ({ page }) => {
  const judgement = {
    seat: 1,
    side: 1,
    best: 0.5,
    played: 0.25,
    better: ["21-17"],
    fault: "blunder",
  };
  const work = {
    record: {
      game: "damas",
      position: null,
      moves: [
        { move: "22-18", tags: [{ name: "comment", values: ["Hm"] }], variations: [["21-17"]] },
      ],
      ending: { winner: 1, reason: "time" },
    },
    given: ["22-18", "9-13"],
    names: ["Ana", "Rui"],
    seat: null,
    cursor: ["21-17"],
    reviewed: ["22-18"],
    findings: { notes: [{ ply: 0, chance: 0.25, judgement }], accounts: [] },
    deletions: [{ moves: ["22-18", "9-13"], index: 0, steps: ["9-13"] }],
    isEdited: true,
  };
  await store(page, {
    "folkplay.1.analysis.work.1": JSON.stringify({ time: 1_700_000_000_000, value: work }),
    "folkplay.1.analysis.work.2": '{"time":1,"value":{"record":"damaged"}}',
    "folkplay.1.analysis.draft.1": '{"time":1,"value":{"score":[3,7],"leader":2}}',
  });
  await page.goto("./#/analysis");
  await expect(page.getByRole("listitem")).toContainText(/Damas · Ana.*2023/);
  await button(page, "Go on").click();
  await expect(page.locator('.variation [aria-current="true"]')).toHaveText("1.a3-b4");
  await expect(page.locator(".graph polyline")).toHaveAttribute("points", "0,75");
  await button(page, "Undo delete").click();
  await expect(page.locator(".move-tree")).toContainText(/c3-d4\?\?Hm.*b6-a5/);
  expect(await exportAs(page, "PDN")).toMatch(/Ana[^]*1-0[^]*c3-d4\?\? \{Hm\}/);

  await page.evaluate(() => {
    location.hash = "#/analysis?game=truco&task=set-up";
    history.replaceState({ key: "analysis.draft.1" }, "");
  });
  await expect(page.getByLabel("Points: Player 2")).toHaveValue("7");
});

/** The table's own sample of version 1. Offline there is one token, so Ana and Rui both get it. */
const STATE = readFileSync("../crates/table/src/tests/table-1.json", "utf8").replace(
  /a11a0{27}[12]/g,
  "00000000000000000000000000000001",
);

const ROW = { table: "5f3a9c0e7b21d846", round: 1, started: 1_700_000_000_000, state: STATE };

siteTest("a game in the site's database of version 1 is listed and resumed", async ({ page }) => {
  // A page at the site's address that runs none of its code.
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("blank");
  await page.evaluate(async (row) => {
    const opening = indexedDB.open("folkplay /some/folder/", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("games", { keyPath: ["table", "round"] }).put(row);
      opening.result.createObjectStore("kept", { keyPath: "name" });
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, ROW);

  await page.goto("./#/games");
  await expect(page.getByRole("listitem")).toContainText(/Truco · Ana & Rui.*2023/);
  await link(page, "Go on").click();
  await expect(page).toHaveURL(/#\/t\/5f3a9c0e7b21d846$/);
  // The deal and Ana's card were stored. Bia's answer is new.
  await expectPlies(page, 3);
});
