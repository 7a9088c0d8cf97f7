import { beforeEach, expect, test, vi } from "vitest";
import { add, load, loadAll } from "./storage";

let items: Record<string, string>;

const kept = () => loadAll("work", (text: string) => text.slice(0, 2)).map(({ value }) => value);

function addInTurn(texts: string[]) {
  for (const text of texts) {
    vi.advanceTimersByTime(1);
    add("work", text);
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  items = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  }) as typeof items;
  vi.stubGlobal("localStorage", items);
  vi.stubGlobal("history", { state: null, replaceState: vi.fn() });
});

test("beyond thirty, what is damaged and then the oldest are forgotten, and nothing else", () => {
  Object.assign(items, { "folkplay.1.name": "Ana", "folkplay.1.analysis.work.0": "{" });
  add("draft", "a draft");
  const numbers = Array.from({ length: 32 }, (_, index) => String(index));
  addInTurn(numbers);
  expect(kept()).toEqual(numbers.slice(2).reverse());
  expect(Object.keys(items)).toHaveLength(32);
});

test("looking through many games displaces no edited one", () => {
  const edited = add("work", { isEdited: true });
  vi.advanceTimersByTime(1);
  for (let count = 0; count < 40; count++) add("work", { isEdited: false });
  expect(loadAll("work", String).map(({ key }) => key)).toContain(edited);
  expect(Object.keys(items)).toHaveLength(30);
});

test("large ones make room for each other, and one too large displaces none", () => {
  addInTurn(["a", "b", "c"].map((letter) => letter.repeat(400_000)));
  expect(kept()).toEqual(["cc", "bb"]);
  expect(load("work", String).save("d".repeat(1_000_000))).toBe(false);
  expect(Object.keys(items)).toHaveLength(2);
});
