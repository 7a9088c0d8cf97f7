// Once a game has begun, these touch nothing but the keyboard.
import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { ANA_AND_RUI, button, move, result, spoken, start, status } from "./table";

const MOST_TABS = 12;

const focused = (page: Page) => page.locator(":focus");

async function keys(page: Page, names: string) {
  for (const name of names.split(" ")) {
    await page.keyboard.press(name.replace(/Up|Down|Left|Right/, "Arrow$&"));
  }
}

const play = (page: Page, names: string) => move(page, () => keys(page, names));

async function tabTo(page: Page, target: Locator, key = "Tab") {
  await expect(target).toBeVisible();
  for (let tabs = 0; tabs < MOST_TABS && !(await target.and(focused(page)).count()); tabs++) {
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

async function press(page: Page, name: string | RegExp, key = "Tab") {
  await tabTo(page, button(page, name), key);
  await page.keyboard.press("Enter");
}

const expectSaid = (page: Page, ...lines: (string | RegExp)[]) =>
  expect(spoken(page)).toContainText(lines);

test.describe("by keyboard alone @mouse", () => {
  test("five in a row, from Swap2 to a rematch", async ({ page }) => {
    const board = page.getByRole("application");
    await start(page, "Gomoku", { ...ANA_AND_RUI, choose: ["Swap2"] });
    await expect(board).toBeFocused();
    await keys(page, "Enter");
    await expectSaid(page, "h8: empty");
    await play(page, "Enter");
    await play(page, "Up Enter");
    await keys(page, "Down");
    await expectSaid(page, "h8: Black");
    await play(page, "Right Enter");
    await move(page, () => press(page, "Play White"));
    await expect(board).toBeFocused();

    await play(page, "Up Enter");
    await expectSaid(page, "Rui: White", "Rui played White on i9", "Ana to play");
    for (const aim of ["Down Right", "Up", "Down Right", "Shift+Up", "Shift+Down Right"]) {
      await play(page, `${aim} Enter`);
    }
    await expectSaid(page, "Rui played White on k13", "Ana played Black on l8", "Ana wins");
    await press(page, "Rematch");
    await expectSaid(page, "A new game begins");
    await expect(board).toBeFocused();
  });

  test("draughts, with a jump taken back and a crown", async ({ page }) => {
    await start(page, "Damas", { ...ANA_AND_RUI, position: "W:Wb4:Bc5,e7" });
    await expect(focused(page)).toHaveAccessibleName("b4, white man, must capture");
    await keys(page, "Enter");
    await press(page, "d6, empty, move here", "Shift+Tab");
    await expectSaid(page, "Keep jumping");
    await press(page, "Take back");
    await expect(focused(page)).toHaveAccessibleName("b4, white man, must capture");

    await keys(page, "Enter Up Up Right Enter Up Up Right Enter");
    const jump = "Ana jumped from b4 to f8, capturing on c5, e7";
    await expectSaid(page, jump, "The man on f8 is now a king", "Ana wins");
    await expect(focused(page)).toHaveAccessibleName("f8, white king");
  });

  test("Dots, with a Polish chain redrawn, and grounding", async ({ page }) => {
    const position = "SZ[8]AB[ec][dd][fd]AW[ed]";
    await start(page, "Kropki", { ...ANA_AND_RUI, choose: ["Polish"], position });
    await expect(page.getByRole("application")).toBeFocused();
    await keys(page, "Up");
    await expectSaid(page, "4, 3: dot of Rui");
    await keys(page, "Down");
    await expectSaid(page, "4, 4: empty", "Capture as drawn");
    await press(page, "Redraw");
    await keys(page, "Enter Enter Up Left Enter Up Right Enter Down Right Enter Down Left Enter");
    await expectSaid(page, "The chain is closed");
    await move(page, () => press(page, "Capture"));
    await expectSaid(page, "Ana played 4, 4", "Ana made a capture. The score is 1 : 0");
    await keys(page, "Up");
    await expectSaid(page, "4, 3: captured dot of Rui");

    await start(page, "Dots", ANA_AND_RUI);
    await press(page, "Ground…");
    await expectSaid(page, "You would give up 2 dots");
    await press(page, "Ground and end");
    await expectSaid(page, "Rui wins", "Ana grounded");
  });

  test("Truco, with hand-overs, a shout and a card face down", async ({ page }) => {
    const cardInHand = page.locator(".held:focus");
    async function takeScreen() {
      await expect(button(page, "Show my cards").and(focused(page)).or(cardInHand)).toBeVisible();
      if (!(await cardInHand.isVisible())) await keys(page, "Enter");
    }

    await start(page, "Truco", { ...ANA_AND_RUI, position: "9-9/1" });
    await takeScreen();
    await move(page, () => press(page, "Truco!"));
    await expectSaid(page, "Ana called Truco!", "Pass the screen to Rui");
    await takeScreen();
    await expect(button(page, "Accept 3")).toBeFocused();
    await play(page, "Enter");
    for (let card = 0; !(await result(page).isVisible()); card++) {
      await takeScreen();
      await expect(cardInHand).toBeVisible();
      if (card === 2) {
        await press(page, "Face down");
        await expect(status(page)).toHaveText("Choose the card to hide");
        await keys(page, "Shift+Tab");
      }
      await play(page, "Enter");
      if (card === 0) await expectSaid(page, /^Ana played \w+ of \w+/);
      if (card === 2) await expectSaid(page, "played face down");
    }
    await expectSaid(page, /: 1\d of 12 points/, " wins");
    await tabTo(page, button(page, "Rematch"));
  });

  test("a key that is held plays one card, and shows nobody else's", async ({ page }) => {
    await start(page, "Truco", ANA_AND_RUI);
    await press(page, "Show my cards");
    await expect(page.locator(".held:focus")).toBeVisible();
    await move(page, () => page.keyboard.down("Enter"));
    await expect(button(page, "Show my cards")).toBeFocused();
    await page.evaluate(() => addEventListener("click", () => console.error("a repeat clicked")));
    await page.keyboard.down("Enter");
    await expect(button(page, "Show my cards")).toBeFocused();
  });
});
