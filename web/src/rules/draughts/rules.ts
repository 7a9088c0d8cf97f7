import { range } from "../../range";
import type { Choices } from "../../spec";
import { when, type Figure, type Rule } from "../rule";
import type { Scene } from "./scene";
import { words } from "./words";

export const boardSize = ({ variant }: Choices) => (variant === "international" ? 10 : 8);

export const startsWithWhite = ({ variant }: Choices) => variant !== "english";

const move = (scene: Scene, alt: string, allowed = true): Figure<Scene> => ({
  scene,
  alt,
  verdict: allowed ? "allowed" : "forbidden",
});

function start(side: number) {
  const man = (y: number) => (y < side / 2 - 1 ? "b" : y > side / 2 ? "w" : ".");
  const row = (y: number) => range(side).map((x) => ((x + y) % 2 === 1 ? man(y) : "."));
  return range(side)
    .map((y) => row(y).join(""))
    .join("/");
}

const ZIGZAG = "...../.b.../...../.b.../w....";
const FORK = "...../...b./...../.b.b./..w..";

function kings(fly: boolean): Rule<Scene> {
  const flight = { picture: "...../...../...../...../W....", route: "0,4 4,0" };
  const swoop = { picture: "....W/...../...../.b.../.....", route: "4,0 0,4" };
  const step = { picture: "...../...W./...../...../.....", route: "3,1 2,2" };
  return {
    title: words.kings,
    text: [words.crowning, fly ? words.kingsFly : words.kingsStep],
    figures: fly
      ? [move(flight, words.altFlight), move(swoop, words.altSwoop)]
      : [move(step, words.altKingStep), move(flight, words.altFlight, false)],
  };
}

function farRow({ variant }: Choices): Rule<Scene> {
  const rule = (text: string, ...figures: Figure<Scene>[]) => ({
    title: words.farRow,
    text: [text],
    figures,
  });
  const through = { picture: "....../.b.b../w.....", route: "0,2 2,0 4,2", atFarRow: true };
  const crowned = { ...through, crowned: true };
  if (variant === "english") {
    return rule(words.crownedAndStops, move({ ...crowned, route: "0,2 2,0" }, words.altStops));
  }
  if (variant === "russian") {
    const onwards = {
      ...crowned,
      picture: "......./.b...../w...b../.......",
      route: "0,2 2,0 5,3",
    };
    return rule(words.goesOnAsKing, move(onwards, words.altGoesOnAsKing));
  }
  return rule(words.staysMan, move(through, words.altStaysMan));
}

/** By rule set: how long only kings may move, and the endings that must be won in time. */
const DRAWS: Record<string, { kingMoves: number; endings: () => string[] }> = {
  cbjd: {
    kingMoves: 20,
    endings: () => [words.twoAgainstOne(5), words.twoAgainstTwo(5), words.longDiagonal(5)],
  },
  fmjd64: {
    kingMoves: 15,
    endings: () => [
      words.twoAgainstOne(5),
      words.longDiagonal(5),
      words.threeKings(15),
      words.fewPieces(30, 60),
    ],
  },
  fmjd: { kingMoves: 25, endings: () => [words.twoAgainstOne(5), words.threeAgainstOne(16)] },
  wcdf: { kingMoves: 40, endings: () => [] },
};

/** By variant: what `draws=own` stands for, until a table has settled it. */
const OWN_DRAWS: Choices = {
  brazilian: "cbjd",
  russian: "fmjd64",
  international: "fmjd",
  english: "wcdf",
};

export function drawRule({ draws = "", variant = "" }: Choices): Rule<Scene> {
  const counts = DRAWS[draws === "own" ? (OWN_DRAWS[variant] ?? "") : draws];
  const cases = counts?.endings() ?? [];
  return {
    title: words.draws,
    text: [
      words.repetition,
      ...(counts ? [words.kingMoves(counts.kingMoves)] : []),
      ...when(cases.length > 0, words.endings),
    ],
    cases,
    figures: [],
  };
}

export function rulesOf(options: Choices): Rule<Scene>[] {
  const { variant } = options;
  const [side, isEnglish] = [boardSize(options), variant === "english"];
  const takesMost = variant === "brazilian" || variant === "international";
  return [
    {
      title: words.goal,
      text: [words.takeAll, startsWithWhite(options) ? words.whiteStarts : words.blackStarts],
      figures: [{ scene: { picture: start(side) }, alt: words.altStart(side) }],
    },
    {
      title: words.turn,
      text: [words.step],
      figures: [
        move({ picture: ".../.w./...", route: "1,1 2,0" }, words.altForwards),
        move({ picture: ".../.w./...", route: "1,1 0,2" }, words.altBackwards, false),
      ],
    },
    {
      title: words.capturing,
      text: [words.jump, words.mustCapture],
      figures: [
        move({ picture: ZIGZAG, route: "0,4 2,2 0,0" }, words.altBothJumps),
        move({ picture: ZIGZAG, route: "0,4 2,2" }, words.altHalfway, false),
      ],
    },
    {
      title: words.backwards,
      text: [isEnglish ? words.onlyForwards : words.alsoBackwards],
      figures: [move({ picture: "..w/.b./...", route: "2,0 0,2" }, words.altJumpBack, !isEnglish)],
    },
    {
      title: words.choice,
      text: [takesMost ? words.takeMost : words.takeAny],
      figures: [
        move({ picture: FORK, route: "2,4 4,2 2,0" }, words.altTakesTwo),
        move({ picture: FORK, route: "2,4 0,2" }, words.altTakesOne, !takesMost),
      ],
    },
    kings(!isEnglish),
    farRow(options),
    drawRule(options),
  ];
}
