import { spawnSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { runnerImport } from "vite";
import { ENVIDO } from "../src/generated/envido-rules";
import type * as dots from "../src/rules/dots/rules";
import type * as draughts from "../src/rules/draughts/rules";
import { layOut as layOutMen } from "../src/rules/draughts/scene";
import type * as envido from "../src/rules/envido/rules";
import type * as gomoku from "../src/rules/gomoku/rules";
import { layOut as layOutStones } from "../src/rules/gomoku/scene";
import { marksIn, sizeOf } from "../src/rules/picture";
import type { Rule } from "../src/rules/rule";
import type * as truco from "../src/rules/truco/rules";
import { parseSpec } from "../src/spec";
import { BINARY, test } from "./fixtures";
import { button, start } from "./table";

/** The rules hold the page's words, whose files only Vite can import. */
async function load<Module>(family: string) {
  const resolve = { alias: { "./locale": "./englishLocale" } };
  const path = `${import.meta.dirname}/../src/rules/${family}/rules.ts`;
  return (await runnerImport<Module>(path, { resolve })).module;
}

const { rulesOf: dotsRules } = await load<typeof dots>("dots");
const { rulesOf: draughtsRules, boardSize } = await load<typeof draughts>("draughts");
const { rulesOf: gomokuRules } = await load<typeof gomoku>("gomoku");
const { ENVIDO_HAND, FLOR_HAND } = await load<typeof envido>("envido");
const { manilhasOf, orderOf, stakesOf, viraOf } = await load<typeof truco>("truco");

async function openRules(page: Page, game: string, choose: string[] = []) {
  await start(page, game, { choose });
  await button(page, "Rules").click();
  return page.getByRole("dialog", { name: `How to play ${game}` });
}

/** For each family: options that make a long page, and words that they add and remove. */
const TABLES = [
  { game: "Gomoku", choose: ["Renju", "Swap2"], adds: "two open threes", drops: "Black starts" },
  { game: "Damas", choose: ["Russian (FMJD-64)"], adds: "for 15 moves", drops: "for 20 moves" },
  { game: "Dots", choose: ["Polish", "0.5"], adds: "half a point", drops: "Grounding" },
  { game: "Truco", choose: ["4", "Mineiro", "Blind"], adds: "Mão de 10", drops: "vira" },
  { game: "Truco cego", choose: ["6", "40", "By halves"], adds: "three duels", drops: "24 points" },
];

for (const { game, choose, adds, drops } of TABLES) {
  test(`the rules of ${game} follow the options, and fit @touch @mouse`, async ({
    page,
    isMobile,
  }) => {
    const rules = await openRules(page, game);
    await expect(rules).toContainText(drops);
    await expect(rules).not.toContainText(adds);

    await openRules(page, game, choose);
    await expect(rules).toContainText(adds);
    await expect(rules).not.toContainText(drops);
    const screens = await rules.evaluate((it) => ({
      across: it.scrollWidth / it.clientWidth,
      down: it.scrollHeight / it.clientHeight,
    }));
    expect(screens.across).toBe(1);
    // Envido, flor and duels come on top of all of Truco's rules.
    const onAPhone = game === "Truco cego" ? 2 : 1.5;
    expect(screens.down).toBeLessThanOrEqual(isMobile ? onAPhone : 1);

    await page.keyboard.press("Escape");
    await expect(button(page, "Rules")).toBeFocused();
  });
}

interface Shown {
  game: string;
  turn: number[];
  legal: string[];
  winner: number | null;
  score: number[];
  forbidden?: string[];
  fen?: string;
  stake?: number;
}

function show(game: string, position = "", moves = "") {
  const flags = [...(position ? ["--position", position] : []), "--moves", moves, "--json"];
  const { stdout, stderr } = spawnSync(BINARY, ["show", game, ...flags], { encoding: "utf8" });
  expect(stderr).toBe("");
  return JSON.parse(stdout) as Shown;
}

const optionsOf = (game: string) => parseSpec(show(game).game).options;

const judged = <Scene>(rules: Rule<Scene>[]) =>
  rules.flatMap(({ figures }) => figures).filter(({ verdict }) => verdict);

// These need no browser.
test.describe("the diagrams agree with the real rules @mouse", () => {
  const GOMOKU = ["freestyle", "standard", "caro", "caro-exact", "renju"];
  const HOUSE_RULES = ["caro,edge=blocks,closed-overline=fails", "caro-exact,edge=blocks"];
  for (const game of [...GOMOKU, ...HOUSE_RULES].map((rules) => `gomoku:rules=${rules}`)) {
    test(game, () => {
      for (const { scene, alt, verdict } of judged(gomokuRules(optionsOf(game), ["X", "O"]))) {
        const { rows, last, forbidden } = layOutStones(scene).board;
        const stone = (mark: string, point: string) =>
          mark === "." || point === last ? "0" : mark === "X" ? "N" : "B";
        const grid = rows.map((row, y) => row.replace(/./g, (it, x) => stone(it, `${x},${y}`)));
        const mover = scene.picture.includes("o") ? "B" : "N";
        const shown = show(game, `${grid.join("/")}:${mover}`, last ?? "");
        expect(shown.winner !== null, alt).toBe(verdict === "wins");
        if (verdict === "forbidden") expect(shown.forbidden, alt).toEqual(forbidden);
      }
    });
  }

  for (const game of ["damas", "draughts", "shashki", "checkers"]) {
    test(game, () => {
      const options = optionsOf(game);
      const side = boardSize(options);
      expect(draughtsRules({ ...options, draws: "own" })).toEqual(draughtsRules(options));
      for (const { scene, alt, verdict } of judged(draughtsRules(options))) {
        const { pieces, path } = layOutMen(scene, side);
        // A king in the corner, where it cannot be taken, keeps the game going.
        const all = [...pieces, { square: side / 2, mark: "B" }];
        const list = (man: string) =>
          all
            .filter(({ mark }) => mark.toLowerCase() === man)
            .map(({ square, mark }) => `${mark === man ? "" : "K"}${square}`);
        const fen = `W:W${list("w").join()}:B${list("b").join()}`;
        const ends = new RegExp(`^${path[0]}[-x]${path.at(-1)}$`);
        const move = show(game, fen).legal.find((legal) => ends.test(legal));
        expect(move !== undefined, alt).toBe(verdict === "allowed");
        if (move && scene.atFarRow) {
          expect(show(game, fen, move).fen?.includes(":WK"), alt).toBe(scene.crowned ?? false);
        }
      }
    });
  }

  for (const game of ["classic", "russian", "polish"].map((rules) => `dots:rules=${rules}`)) {
    test(game, () => {
      const figures = dotsRules(optionsOf(game)).flatMap((rule) => rule.figures);
      for (const { scene, alt, verdict } of figures) {
        const { picture, last, base } = scene;
        if (!last) continue;
        const [marks, { width, height }] = [marksIn(picture), sizeOf(picture)];
        const before = marks.filter(({ x, y }) => `${x},${y}` !== last);
        const setUp = before.map(({ x, y, mark }) => {
          return `A${"Xx".includes(mark) ? "B" : "W"}[${String.fromCharCode(97 + x, 97 + y)}]`;
        });
        const mover = marks.find((it) => !before.includes(it))?.mark === "X" ? "B" : "W";
        const position = `SZ[${width}:${height}]${setUp.join("")}PL[${mover}]`;
        const chain = game.endsWith("polish") && base ? `/${base.replaceAll(" ", ";")}` : "";
        const { score } = show(game, position, last + chain);
        const drawn = ["o", "x"].map((captive) => picture.split(captive).length - 1);
        expect(score, alt).toEqual(drawn);
        if (verdict) expect(score[0] !== 0, alt).toBe(verdict === "captures");
      }
    });
  }

  test("envido", () => {
    const { matas, piezas, muestra } = ENVIDO;
    ["3p", ...matas, ...piezas].reduce((weaker, stronger) => {
      const moves = `deal:${muestra}:${weaker},?,?:${stronger},?,? ${weaker} ${stronger}`;
      expect(show("uruguayo", "", moves).turn, `${stronger} beats ${weaker}`).toEqual([2]);
      return stronger;
    });
    for (const [hand, calls] of [
      [ENVIDO_HAND, "envido"],
      [FLOR_HAND, "flor@1 flor@2"],
    ] as const) {
      const [cards = "", count = ""] = hand.split(" = ");
      const moves = `deal:-:${cards.replaceAll(" ", ",")}:?,?,? ${calls} accept said:${count},ok`;
      expect(show("cego", "", moves).score[0]).toBeGreaterThan(0);
    }
  });

  for (const game of ["paulista", "mineiro", "velha", "limpo"].map((it) => `truco:mode=${it}`)) {
    test(game, () => {
      const options = optionsOf(game);
      const [vira, manilhas] = [viraOf(options), manilhasOf(options)];
      const deal = (first: string, second: string) =>
        `deal:${vira ?? "-"}:${first},?,?:${second},?,?`;
      const plain = orderOf(options).split(/[ /]/);
      const order = [...plain.filter((card) => !manilhas.includes(card)), ...manilhas];
      order.reduce((weaker, stronger) => {
        const { turn } = show(game, "", `${deal(weaker, stronger)} ${weaker} ${stronger}`);
        expect(turn, `${stronger} beats ${weaker}`).toEqual([2]);
        return stronger;
      });
      for (const [raises, stake] of stakesOf(options).entries()) {
        const calls = raises > 0 ? `${" raise".repeat(raises)} accept` : "";
        expect(show(game, "", deal("Qo", "Jp") + calls).stake).toBe(stake);
      }
    });
  }
});
