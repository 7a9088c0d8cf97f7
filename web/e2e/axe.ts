import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** The only rules that a change of theme can break. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Fails on any serious or critical fault that axe-core finds on the screen, dark or light. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // The page has no frames, and the newer mode would open a second page for each run.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    if (colorScheme === "dark") axe.withRules(COLOUR_RULES);
    const { violations } = await axe.analyze();
    const faults = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((it) => `${id}: ${it.html}\n${it.failureSummary ?? ""}`),
      );
    expect.soft(faults, `in the ${colorScheme} theme`).toEqual([]);
  }
}
