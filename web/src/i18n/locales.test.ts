import { readdirSync, readFileSync } from "node:fs";
import * as ftl from "@fluent/syntax";
import { describe, expect, test } from "vitest";
import { negotiate, TAGS } from "./languages";
import { createLookup } from "./messages";

const sourceOf = (tag: string) => readFileSync(`locales/${tag}.ftl`, "utf8");
const entriesOf = (tag: string) => ftl.parse(sourceOf(tag), {}).body;
const messagesIn = (tag: string) => entriesOf(tag).filter((it) => it instanceof ftl.Message);

/** The variables that a message shows, and those that choose between its forms. */
class Variables extends ftl.Visitor {
  shown = new Set<string>();
  choosing = new Set<string>();

  constructor(message: ftl.Message) {
    super();
    this.visit(message);
  }
  visitVariableReference({ id }: ftl.VariableReference) {
    this.shown.add(id.name);
  }
  visitSelectExpression({ selector, variants }: ftl.SelectExpression) {
    if (selector instanceof ftl.VariableReference) this.choosing.add(selector.id.name);
    variants.forEach((variant) => this.visit(variant));
  }
}

const english = new Map(messagesIn("en").map((it) => [it.id.name, new Variables(it)]));

test("every file is a listed language", () => {
  expect(readdirSync("locales").sort()).toEqual(TAGS.map((tag) => `${tag}.ftl`).sort());
});

describe.each(TAGS)("%s.ftl", (tag) => {
  test("is well written", () => {
    const junk = entriesOf(tag).filter((it) => it instanceof ftl.Junk);
    expect(junk.map(({ content }) => content)).toEqual([]);
  });

  test("has each English message once, and no other", () => {
    const ids = messagesIn(tag).map(({ id }) => id.name);
    expect(ids.sort()).toEqual([...english.keys()].sort());
  });

  test("shows the variables that English shows, and chooses by those that it is given", () => {
    for (const message of messagesIn(tag)) {
      const id = message.id.name;
      const [own, wanted] = [new Variables(message), english.get(id)];
      if (!wanted) continue;
      expect.soft(own.shown, id).toEqual(wanted.shown);
      const given = [...wanted.shown, ...wanted.choosing, wanted.shown.has("name") && "who"];
      for (const name of own.choosing) expect.soft(given, id).toContain(name);
    }
  });
});

describe("the code", () => {
  const code = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => readFileSync(`src/${path}`, "utf8"))
    .join("\n");
  const found = (shape: RegExp) => [...code.matchAll(shape)].map(([, text = ""]) => text);
  const named = found(/\b(?:t|tryT|lookup)\(\s*"([^"]+)"/g);
  const prefixes = [...found(/(?:\bt\(|\btryT\(|\[\s*)`([a-z-]+-)\$\{/g), "error-"];

  test("names only messages that exist", () => {
    expect(named.filter((id) => !english.has(id))).toEqual([]);
  });

  test("uses every message", () => {
    const isUsed = (id: string) => named.includes(id) || prefixes.some((it) => id.startsWith(it));
    expect([...english.keys()].filter((id) => !isUsed(id))).toEqual([]);
  });
});

test("the first language that the page speaks is chosen, in any region's form", () => {
  expect(negotiate(["de", "pt-PT", "fr"])).toBe("pt-BR");
  expect(negotiate(["", "FR-ca"])).toBe("fr");
  expect(negotiate(["de"])).toBe("en");
});

test("Polish has three plurals, and speaks to the seat that is you", () => {
  const say = createLookup("pl", sourceOf("pl"));
  const points = [1, 3, 12, 22].map((count) => say("truco-points", { count }));
  expect(points).toEqual(["1 punkt", "3 punkty", "12 punktów", "22 punkty"]);
  expect(["Ty", "Bia"].map((name) => say("truco-folded", { name }))).toEqual([
    "Pasujesz",
    "Bia pasuje",
  ]);
});
