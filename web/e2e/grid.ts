// What a person does on a sheet of points.
import type { Page } from "@playwright/test";
import { test } from "./fixtures";
import { button, move } from "./table";

/** Where a point of the board is on the screen now, and the size of its cell. */
export async function locate(page: Page, point: string) {
  await page.locator(".viewport").scrollIntoViewIfNeeded();
  return page.locator(".viewport > svg > g").evaluate((board: SVGGElement, point) => {
    const matrix = board.getScreenCTM() ?? undefined;
    const { x, y } = new DOMPoint(...point.split(",").map(Number)).matrixTransform(matrix);
    return { x, y, cell: matrix?.a ?? 0 };
  }, point);
}

export async function tap(page: Page, point: string) {
  const { x, y } = await locate(page, point);
  await (test.info().project.use.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** On a phone the cells are small, so a tap aims and a button confirms. */
export const play = (page: Page, point: string) =>
  move(page, async () => {
    await tap(page, point);
    if (test.info().project.use.hasTouch) await button(page, /^Play /).tap();
  });
