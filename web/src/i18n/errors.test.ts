import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import source from "../../locales/en.ftl?raw";
import polish from "../../locales/pl.ftl?raw";
import { translateError } from "./errors";
import { english, messagesOf } from "./messages";

const say = messagesOf("pl", polish);

test.each([
  ["that seat is taken", "to miejsce jest zajęte"],
  [
    "line 3, column 7: move 2 ('21-17'): a capture is compulsory; choose from: 22x15, 24x15",
    "wiersz 3, kolumna 7: ruch 2 ('21-17'): bicie jest obowiązkowe; do wyboru: 22x15, 24x15",
  ],
  [
    "game 2: line 3: move 1 ('a3-a4'): the piece on a3 cannot go to a4",
    "partia 2: wiersz 3: ruch 1 ('a3-a4'): bierka z a3 nie może pójść na a4",
  ],
  ["FEN: the position has no pieces", "FEN: w pozycji nie ma bierek"],
  ["white has no piece on 9", "białe nie mają bierki na 9"],
  ["unknown game 'go'; choose from: caro, truco", "nieznana gra 'go'; do wyboru: caro, truco"],
  ["a comment is not closed; add its }", "komentarz nie jest zamknięty; dodaj }"],
  // What someone typed is left alone, whatever it looks like.
  ["'white: { $x }' is not B or W", "'white: { $x }' to ani B, ani W"],
  ["line 2: something new", "wiersz 2: błąd (po angielsku): something new"],
])("%s", (error, translation) => {
  expect(translateError(error, say)).toBe(translation);
});

const inEnglish = messagesOf("en", "");

/** Each error's English, with a mark for each value. */
const samples = english.body
  .filter(({ id }) => id.startsWith("error-"))
  .map(({ id }) => ({ id, text: inEnglish(id)?.replace(/\{\$\w+\}/g, "¤") ?? "" }));

test("no pattern hides another", () => {
  const misread = samples.filter(({ id, text }) => translateError(text, (it) => it) !== id);
  expect(misread).toEqual([]);
});

/** Where the errors that can reach the page are worded. */
const SOURCES = /^(text|core|catalog|table|server)\/src\/|^\w+\/src\/(rules|formats)\//;

/** Of those, the files that speak only to a terminal, another program or the server's owner. */
const ELSEWHERE = [
  /tests|minitruco|\/sheet/,
  /\/rules\/(view|event|picture|draws)\.rs/,
  /^core\/src\/(analysis|host|protocol)\.rs/,
  /^catalog\/src\/(files|json_protocol)\.rs/,
  /^table\/src\/house\.rs/,
  /^server\/src\/(hosts|http|page)\.rs/,
];

/** What comes before a string that is no error. */
const NO_ERROR = /(about:|omits: Some\(|expect\(|expecting =|type =|warn\(\w*!\()\s*$/;

/** The starts of the remaining strings that the page is never sent as errors. */
const UNSENT = [
  "warning:",
  "{player} forfeits",
  "game {round} of table",
  "Bot {number}",
  "{} has no hidden cards",
  "the file has no openings",
  "recursion limit exceeded",
  // Inside another error's detail.
  "a move: a string",
  "a list of tags",
  // Parts of files.
  " It loses {points}",
  "Piskvorky",
  "{fault}: a win chance",
  "{} pressed STOP",
  "Time forfeit",
  "Rules infraction",
  "edge blocks",
  "closed overline fails",
  "swap2 in SW",
  // The server does not start.
  "cannot write to the data folder",
  "another Folkplay server",
  "It has not been changed",
  "the database is missing",
  "the database is of version",
  "the database is not Folkplay's",
];

/** A comment, a raw string, a character, or a string. */
const TOKEN = /\/\/.*|r#"[^]*?"#|'(?:\\.|[^\\'])'|"((?:\\[^]|[^"\\])*)"/g;
const PLACEHOLDER = /\{[^{}]*\}/g;

function proseIn(path: string) {
  const [code = ""] = readFileSync(`../crates/${path}`, "utf8").split("#[cfg(test)]\nmod tests {");
  return [...code.matchAll(TOKEN)]
    .filter(({ index }) => !NO_ERROR.test(code.slice(Math.max(0, index - 40), index)))
    .map(([, text = ""]) => text.replace(/\\\n\s*/g, "").replaceAll('\\"', '"'))
    .filter((text) => text.includes(" ") && /[a-z]{2}/.test(text.replace(PLACEHOLDER, "")))
    .filter((text) => !/\b(SELECT|INSERT|CREATE|UPDATE|DELETE|PRAGMA|ALTER|WHERE)\b/.test(text))
    .filter((text) => !source.includes(`-about = ${text}\n`))
    .filter((text) => !UNSENT.some((start) => text.startsWith(start)));
}

/** Some errors are put together from several strings, so a string need only be part of one. */
function isInSomePattern(text: string) {
  // A pattern may take a value together with the sign that leads it, as in -{most} or {w}x{h}.
  const pieces = text.split(/-?(?:\{[^{}]*\}[x,]?(?=\{)|\{[^{}]*\})/);
  const shape = new RegExp(pieces.map((it) => it.replace(/[^\w ]/g, "\\$&")).join(".*"));
  return samples.some((sample) => shape.test(sample.text));
}

test("every error in the Rust sources has a pattern in en.ftl", () => {
  const prose = readdirSync("../crates", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".rs") && SOURCES.test(path))
    .filter((path) => !ELSEWHERE.some((it) => it.test(path)))
    .flatMap((path) => proseIn(path).map((text) => ({ path, text })));
  expect(prose.length).toBeGreaterThan(150);
  expect(prose.filter(({ text }) => !isInSomePattern(text))).toEqual([]);
});
