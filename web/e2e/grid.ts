// What a person does on a sheet of points.
import type { Page } from "@playwright/test";
import { test } from "./fixtures";
import { button, move, settled } from "./table";

/** Where a point of the board is on the screen now, and the size of its cell. */
export async function locate(page: Page, point: string) {
  await page.locator(".viewport").scrollIntoViewIfNeeded();
  await settled(page);
  return page.locator(".viewport > svg > g").evaluate((board: SVGGElement, point) => {
    const matrix = board.getScreenCTM() ?? undefined;
    const [column = 0, row = 0] = point.split(",").map(Number);
    // As a person would, go by where the row's label is.
    const labels = [...board.querySelectorAll<SVGTextElement>(".coordinates text")];
    const label = labels.filter((it) => Number(it.getAttribute("x")) < 0)[row];
    const place = new DOMPoint(column, Number(label?.getAttribute("y")) / 10);
    const { x, y } = place.matrixTransform(matrix);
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
