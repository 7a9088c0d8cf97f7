import { FluentResource } from "@fluent/bundle";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import polish from "../../locales/pl.ftl?raw";
import type { ErrorMessage } from "../generated/messages";
import { errorText } from "./errors";
import { chosen } from "./englishLocale";
import { createLookup } from "./messages";

const error = (code: string, given: ErrorMessage["arguments"] = {}) => ({ code, arguments: given });

test.each([
  [error("seat-taken"), "to miejsce jest zajęte"],
  [
    error("within", {
      what: error("column", { line: "3", column: "7" }),
      why: error("draughts-no-piece", { what: error("white"), square: "9" }),
    }),
    "wiersz 3, kolumna 7: białe nie mają bierki na 9",
  ],
  // What someone typed is left alone, whatever it looks like.
  [error("dots-colour", { text: "'white: { $x }'" }), "'white: { $x }' to ani B, ani W"],
  [error("untranslated", { error: "something new" }), "błąd (po angielsku): something new"],
])("$code", (error, translation) => {
  expect(errorText(error, createLookup("pl", polish))).toBe(translation);
});

const sources = readdirSync("../crates", { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".rs") && !path.includes("tests"))
  .map((path) => {
    const [code = ""] = readFileSync(`../crates/${path}`, "utf8").split(
      "#[cfg(test)]\nmod tests {",
    );
    return { path, code: code.replace(/^\s*\/\/.*/gm, "") };
  });

const signature = (id: string, text: string) => {
  const names = [...text.matchAll(/\{\$?(\w+)\}/g)].map(([, name]) => name);
  return [id, ...new Set(names.sort())].join(" ");
};

test("en.ftl has the codes of the Rust sources, with the same arguments, and no others", () => {
  const inRust = sources
    .flatMap(({ code }) => [...code.matchAll(/\bmessage!\(\s*"(.+?)",\s*"((?:\\[^]|[^"\\])*)"/g)])
    .map(([, code = "", text = ""]) => signature(`error-${code}`, text));
  const inEnglish = createLookup("en", chosen.source);
  const inPage = new FluentResource(chosen.source).body
    .filter(({ id }) => id.startsWith("error-"))
    .map(({ id }) => signature(id, inEnglish(id) ?? ""));
  expect([...new Set(inRust)].sort()).toEqual(inPage.sort());
});

/** Where the errors that can reach the page are made. */
const SHOWN = /^(core|catalog|analysis|table|club|server|wasm)\/src\/|^\w+\/src\/(rules|formats)\//;

/** Of those, the files that speak to a terminal, another program or the server's owner. */
const UNSHOWN =
  /minitruco|protocol\.rs|\/(admin|bot|policy|stored_move|files|host|settings|hosts|schema|any_(family|learner)|store\/mod)\.rs/;

test("an error that can reach the page has a code", () => {
  const shown = sources.filter(({ path }) => SHOWN.test(path) && !UNSHOWN.test(path));
  const uncoded = /Error::(usage|syntax|illegal|unavailable|unknown|newer)\(\s*(format!|")/;
  expect(shown.length).toBeGreaterThan(100);
  expect(shown.filter(({ code }) => uncoded.test(code)).map(({ path }) => path)).toEqual([]);
});
