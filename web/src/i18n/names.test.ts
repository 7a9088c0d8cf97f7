import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { shownName, storedName } from "./names";

vi.mock("./englishLocale", () => ({
  chosen: { language: "pl", source: readFileSync("locales/pl.ftl", "utf8") },
}));

test("default names follow the reader, and no other name changes", () => {
  const stored = ["You", "Player 2", "Ana", "Você", "Player 12"];
  const shown = stored.map(shownName);
  expect(shown).toEqual(["Ty", "Gracz 2", "Ana", "Você", "Player 12"]);
  expect(shown.map(storedName)).toEqual(stored);
});
