import { expect, type Page } from "@playwright/test";
import type { Reply } from "../src/generated/messages";
import { messageReader } from "../src/session/delta";
import { test } from "./fixtures";
import { locate, play, tap } from "./grid";
import {
  ANA_AND_RUI,
  button,
  expectNoSideScroll,
  expectPlies,
  move,
  PERSON,
  plies,
  resign,
  result,
  start,
  status,
} from "./table";

/** A dot of the first seat on 3,4 closes round 3,3. The second seat has a pool at 9,9. */
const ALMOST = "SZ[14]AB[dc][cd][ed][fe][ef]AW[dd][ji][ij][kj][jk]";

const scores = (page: Page) => page.locator(".captures");
const dot = (page: Page, point: string) => page.locator(`.dot[data-point="${point}"]`);

async function trace(page: Page, dots: string) {
  for (const point of dots.split(" ")) await tap(page, point);
}

test("each rule set starts in one tap from the first screen", async ({ page }) => {
  for (const rules of ["Classic", "Russian", "Polish"]) {
    await page.goto("/");
    await button(page, `${rules}: Kropki`).click();
    await expect(page.getByText(`${rules} rules`)).toBeVisible();
    await expect(page.locator(".dot")).toHaveCount(rules === "Russian" ? 4 : 0);
    await expectNoSideScroll(page);
  }
});

test("a capture is outlined and scored, with komi, and can be undone", async ({ page }) => {
  await start(page, "Kropki", { ...ANA_AND_RUI, choose: ["0.5"], position: ALMOST });
  await play(page, "3,4");
  await expect(page.locator(".base")).toHaveCount(1);
  await expect(dot(page, "3,3")).toHaveClass(/captured/);
  await expect(page.locator(".last-move")).toHaveAttribute("data-point", "3,4");
  await expect(scores(page)).toHaveText(["1", "0 + 0.5"]);
  await expect(page.locator(".move-list").getByRole("img", { name: "Capture" })).toBeVisible();
  await button(page, "Undo").click();
  await expect(scores(page)).toHaveText(["0", "0 + 0.5"]);
  await expect(page.locator(".base")).toHaveCount(0);
});

test("a hint is followed, and an engine declines to count too early", async ({ page }) => {
  await start(page, "Kropki", { size: "12", players: [PERSON, "Random"] });
  await button(page, "Hint").click();
  await play(page, (await page.locator(".hinted-point").getAttribute("data-point")) ?? "");
  await expectPlies(page, 2);
  await button(page, "Count").click();
  await expect(page.getByRole("dialog")).toContainText("Counted now, it would be a draw.");
  await button(page, "Offer to count").click();
  await expect(status(page)).toHaveText("Zosia declines: too early for a count");
});

test("a Polish capture is declined, made later in one tap, and counted", async ({ page }) => {
  await start(page, "Kropki", { ...ANA_AND_RUI, choose: ["Polish"], position: ALMOST });
  await tap(page, "3,4");
  await expect(page.locator(".drafted")).toHaveCount(1);
  await move(page, () => button(page, "Dot only").click());
  await expect(page.locator(".base")).toHaveCount(0);
  await play(page, "10,10");
  await tap(page, "7,1");
  await move(page, () => button(page, "Capture").click());
  await expect(scores(page)).toHaveText(["1", "0"]);

  await button(page, "Count").click();
  await expect(page.getByRole("dialog")).toContainText("Ana, do you agree?");
  await button(page, "Agree to count").click();
  await expect(result(page)).toContainText("By agreement");
  await expect(page.locator('.pool[data-pen="2"]')).toHaveCount(1);
  await expect(page.getByRole("list", { name: "The count" }).getByRole("listitem")).toHaveText([
    /Ana1 captured \+ 1 in pools/,
    /Rui0 captured \+ 1 in pools × ½ = 0.5/,
  ]);
  await expect(page.locator(".move-list li").last()).toHaveText("Count");
  await expectNoSideScroll(page);
});

test("a Polish chain is redrawn, and mended after the server refuses it @touch @mouse", async ({
  page,
}) => {
  await start(page, "Kropki", { ...ANA_AND_RUI, choose: ["Polish"], position: ALMOST });
  await tap(page, "3,4");
  await button(page, "Redraw").click();
  // The other's dot is passed over, and the chain is left a dot short.
  await trace(page, "3,2 2,3 3,3 3,4 4,5 5,4");
  await button(page, "Capture").click();
  await expect(page.getByRole("alert")).toContainText("jumps from 5,4 to 3,2");
  await expect(page.locator(".trace")).toHaveAttribute("points", "3,2 2,3 3,4 4,5 5,4");
  await button(page, "Back").click();
  await trace(page, "5,4 4,3 3,2");
  await move(page, () => button(page, "Capture").click());
  await expect(page.locator(".base .outline")).toHaveAttribute("points", "3,2 2,3 3,4 4,5 5,4 4,3");
});

test("grounding shows its cost before it is confirmed", async ({ page }) => {
  await start(page, "Dots", ANA_AND_RUI);
  await button(page, "Ground…").click();
  await expect(status(page)).toHaveText("You would give up 2 dots, and lose by 2");
  await expect(page.locator(".loose")).toHaveCount(2);
  await button(page, "Cancel").click();
  await expect(page.locator(".loose")).toHaveCount(0);
  await button(page, "Ground…").dblclick();
  await expectPlies(page, 0);
  await button(page, "Ground and end").click();
  await expect(result(page)).toContainText(/Rui wins.*by 2/);
  await expect(status(page)).toHaveText("Ana grounded, and gave up 2 dots");
});

test("an engine's offer is in the status line, and one tap takes it", async ({ page }) => {
  // When an engine offers is the table's to test; here every turn brings one.
  await page.routeWebSocket(/socket/, (route) => {
    const read = messageReader();
    route.connectToServer().onMessage((message) => {
      const reply = JSON.parse(read(message)) as Reply;
      if (reply.type === "table" && reply.table.legal.length > 0) reply.table.stop = "made";
      route.send(JSON.stringify(reply));
    });
  });
  await start(page, "Kropki", { choose: ["0.5"], players: [PERSON, "Random"] });
  await expect(status(page)).toHaveText("Zosia offers a count: Zosia would win by 0.5");
  await button(page, "Accept").click();
  await expect(result(page)).toContainText("Zosia wins");
});

test("more seats bring classic rules, and a resignation favours the leader", async ({ page }) => {
  const radio = (name: string) => page.getByRole("radio", { name, exact: true }).first();
  await page.goto("/");
  await button(page, "Options: Dots").click();
  await radio("3").check();
  await expect(radio("Classic")).toBeChecked();
  await expect(page.getByRole("group", { name: "Seat 3 · Green" })).toBeVisible();
  await page.getByRole("textbox", { name: "Komi" }).fill("0,5");
  await expect(radio("0.5")).toBeChecked();
  await radio("Polish").check();
  await expect(page.getByLabel("Played by")).toHaveCount(2);

  const players = [PERSON, "Random", "Random", "Random"];
  await start(page, "Dots", { choose: ["4", "0.5"], size: "12", players });
  await play(page, "1,1");
  await expectPlies(page, 4);
  await expect(scores(page)).toHaveCount(4);
  await expectNoSideScroll(page);
  await resign(page);
  await expect(result(page)).toContainText("Zosia wins");
});

test("two engines fill a small sheet", async ({ page }) => {
  await start(page, "Kropki", { size: "6", players: ["Random", "Random"] });
  await expect(status(page)).toHaveText("The sheet is full");
  await expect(page.locator(".move-list li")).toHaveCount(await plies(page));
});

test("on the largest sheet a tap zooms in, and a button confirms @touch", async ({ page }) => {
  await start(page, "Dots", { ...ANA_AND_RUI, size: "52" });
  await tap(page, "40,10");
  await expect.poll(async () => (await locate(page, "0,0")).cell).toBeCloseTo(30);
  await tap(page, "41,11");
  await expectPlies(page, 0);
  await expect(button(page, "Play 41,11")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 740, height: 360 });
  await expect(button(page, "Play 41,11")).toBeInViewport({ ratio: 1 });
  await button(page, "Play 41,11").tap();
  await expect(dot(page, "41,11")).toBeVisible();
});

test("the keyboard aims and plays @mouse", async ({ page }) => {
  await start(page, "Kropki", ANA_AND_RUI);
  await page.getByRole("application").focus();
  for (const key of ["ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(dot(page, "9,9")).toBeVisible();
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(dot(page, "9,10")).toBeVisible();
});
