import type { Choices } from "../../spec";
import { parseSize, when, type Rule } from "../rule";
import { PENS, type Scene } from "./scene";
import { words } from "./words";

const DIAMOND = "2,0 3,1 2,2 1,1";

/** `a` to `d` go round a cross, and `e` to `h` round one that the second seat begins. */
const STARTS: Record<string, string> = {
  empty: "....../..a.../....../......",
  cross: "....../..ab../..dc../......",
  "double-cross": "....../.abef./.dchg./......",
  "four-crosses": "ab...ab/dc...dc/......./ab...ab/dc...dc",
};

/** Round each cross the seats take a dot in turn, for as long as all can. */
function startFor(start: string, seats: number) {
  return (STARTS[start] ?? "").replace(/\w/g, (letter) => {
    const index = "abcdefgh".indexOf(letter);
    const [corner, first] = [index % 4, Math.floor(index / 4)];
    return corner < 4 - (4 % seats) ? PENS.charAt((first + corner) % seats) : ".";
  });
}

function goal(options: Choices): Rule<Scene> {
  const [komi, baseDot, lostDot] = [options.komi, options["base-dot"], options["lost-dot"]];
  const base = "1,0 2,0 3,1 3,2 2,3 1,2 0,1";
  return {
    title: words.goal,
    text: [
      words.mostPoints,
      ...when(baseDot !== "1", words.baseDot(Number(baseDot))),
      ...when(lostDot !== "0", words.lostDot(Number(lostDot))),
      ...when(komi !== "0", words.komi(Number(komi))),
      words.ends,
    ],
    figures: [{ scene: { picture: ".XX.O./XooXO./.XoX.O/O.X...", base }, alt: words.altGoal }],
  };
}

function turn({ size = "", start = "", seats }: Choices): Rule<Scene> {
  const isEmpty = start === "empty";
  return {
    title: words.turn,
    text: [
      words.place(...parseSize(size)),
      ...when(!isEmpty, words.headStart),
      ...when(seats !== "2", words.allPrey),
    ],
    figures: [
      {
        scene: { picture: startFor(start, Number(seats)), last: isEmpty ? "2,1" : undefined },
        alt: isEmpty ? words.altFirstDot : words.altStart,
      },
    ],
  };
}

const capturing = (isPolish: boolean): Rule<Scene> => ({
  title: words.capturing,
  text: [words.surround, isPolish ? words.whenYouChoose : words.atOnce, words.closedForGood],
  figures: [
    {
      scene: { picture: ".X../XoX./.X../....", base: "1,0 2,1 1,2 0,1", last: "1,2" },
      alt: words.altClosed,
      verdict: "captures",
    },
    {
      scene: { picture: ".X../XOX./X.../..X.", last: "2,3" },
      alt: words.altGap,
      verdict: "misses",
    },
  ],
});

const edge = (): Rule<Scene> => ({
  title: words.edge,
  text: [words.edgeIsSafe],
  figures: [
    {
      scene: { picture: "....../XX..../OOX.../XX..../......", last: "2,2", hasEdge: true },
      alt: words.altEdge,
      verdict: "misses",
    },
  ],
});

const trap = (): Rule<Scene> => ({
  title: words.trap,
  text: [words.trapCloses],
  figures: [
    {
      scene: { picture: "..X../.XoX./..X..", base: DIAMOND, last: "2,1" },
      alt: words.altTrap,
    },
  ],
});

const pools = (): Rule<Scene> => ({
  title: words.pools,
  text: [words.poolsCount, words.halves],
  figures: [
    {
      scene: { picture: "..XX../.X..X./..XX..", pool: "2,0 3,0 4,1 3,2 2,2 1,1" },
      alt: words.altPool,
    },
  ],
});

const rescue = (): Rule<Scene> => ({
  title: words.rescue,
  text: [words.goFree],
  figures: [
    {
      scene: {
        picture: "...X.../..XoX../.XoXoX./..XoX../...X...",
        base: "3,0 4,1 5,2 4,3 3,4 2,3 1,2 2,1",
        covered: "3,1 4,2 3,3 2,2",
        last: "5,2",
      },
      alt: words.altRescue,
      verdict: "captures",
    },
  ],
});

const grounding = (): Rule<Scene> => ({
  title: words.grounding,
  text: [words.mayGround, words.groundingCost],
  figures: [
    {
      scene: {
        picture: "......./..X..X./XXX.O../...X.../.......",
        loose: "5,1 3,3",
        hasEdge: true,
      },
      alt: words.altGrounding,
    },
  ],
});

export function rulesOf(options: Choices): Rule<Scene>[] {
  const isPolish = options.rules === "polish";
  return [
    goal(options),
    turn(options),
    capturing(isPolish),
    edge(),
    isPolish ? pools() : trap(),
    rescue(),
    ...when(options.rules === "russian", grounding()),
  ];
}
