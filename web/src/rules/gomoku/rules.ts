import type { Choices } from "../../spec";
import { parseSize, when, type Figure, type Rule } from "../rule";
import type { Scene } from "./scene";
import { words } from "./words";

type Colours = [black: string, white: string];

const row = (picture: string, alt: string, wins: boolean, atEdge = false): Figure<Scene> => ({
  scene: { picture, atEdge },
  alt,
  verdict: wins ? "wins" : "fails",
});

const foul = (picture: string, alt: string): Figure<Scene> => ({
  scene: { picture },
  alt,
  verdict: "forbidden",
});

function sixInARow({ rules, "closed-overline": closed }: Choices): Rule<Scene> {
  const wins = rules === "freestyle" || rules === "caro";
  const closedWins = closed !== "fails";
  const caro = closedWins ? words.sixAlwaysWins : words.sixWinsUnblocked;
  return {
    title: words.six,
    text: [rules === "caro" ? caro : wins ? words.sixWins : words.sixFails],
    figures: [
      row(".XXXxXX..", words.altSix, wins),
      ...when(rules === "caro", row("OXXXxXXO.", words.altSixBlocked, closedWins)),
    ],
  };
}

const blockedEnds = ({ edge }: Choices): Rule<Scene>[] => [
  {
    title: words.blocked,
    text: [words.blockedFails],
    figures: [row(".OXXxXXO.", words.altBothEnds, false), row(".OXXxXX..", words.altOneEnd, true)],
  },
  {
    title: words.edge,
    text: [edge === "blocks" ? words.edgeBlocks : words.edgeOpen],
    figures: [row("XXxXXO..", words.altEdge, edge !== "blocks", true)],
  },
];

const fouls = ([black, white]: Colours): Rule<Scene>[] => [
  {
    title: words.threes,
    text: [words.noThrees(black), words.openThree],
    figures: [foul("......./...X.../...X.../.XX*.../.......", words.altThrees)],
  },
  {
    title: words.fours,
    text: [words.noFours(black), words.four],
    figures: [foul("....X../....X../....X../OXXX*../.......", words.altFours)],
  },
  {
    title: words.six,
    text: [words.noSix(black), words.freeSide(white)],
    figures: [
      foul(".XXX*XX..", words.altSixFor(black)),
      row(".OOOoOO..", words.altSixFor(white), true),
    ],
  },
];

const swap2 = ([black, white]: Colours): Rule<Scene> => ({
  title: words.swap2,
  text: [words.layThree(black, white), words.pickOrAdd, words.movesNext(white)],
  figures: [{ scene: { picture: ".....X./.X...../...O.../......." }, alt: words.altSwap2 }],
});

const renjuOpening = (opening: string): Rule<Scene> => ({
  title: words.renjuOpening(opening),
  text: [...words.stepsOf(opening), words.sameOffers, words.passing],
  figures: [{ scene: { picture: "....X../...O.../...X.../......." }, alt: words.altSwap2 }],
});

export function rulesOf(options: Choices, colours: Colours): Rule<Scene>[] {
  const { rules = "", size = "", opening = "free" } = options;
  const [isRenju, swaps] = [rules === "renju", opening === "swap2"];
  return [
    {
      title: words.goal,
      text: [words.lineUp, ...when(isRenju, words.fiveBeatsBans(colours[0]))],
      figures: [row(".....x./..O.X../..OXO../..X.O../.X.....", words.altFive, true)],
    },
    {
      title: words.turn,
      text: [
        ...when(opening === "free", words.starts(colours[0])),
        words.place(...parseSize(size)),
        words.full,
      ],
      figures: [{ scene: { picture: "......./...XO../..x..../......." }, alt: words.altTurn }],
    },
    ...when(swaps, swap2(colours)),
    ...(swaps || opening === "free" ? [] : [renjuOpening(opening)]),
    ...when(rules.startsWith("caro"), ...blockedEnds(options)),
    ...(isRenju ? fouls(colours) : [sixInARow(options)]),
  ];
}
