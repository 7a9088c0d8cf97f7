import { modeOf, rankOf } from "../../games/truco/cards";
import { TARGET } from "../../generated/truco-rules";
import type { Choices } from "../../spec";
import { when, type Rule } from "../rule";
import type { Scene } from "./scene";
import { words } from "./words";

/** Where the manilhas change, the diagrams suppose this turned card. */
export const viraOf = (options: Choices) => modeOf(options).vira;
export const manilhasOf = (options: Choices): string[] => [...modeOf(options).manilhas];
export const stakesOf = (options: Choices) => modeOf(options).stakes;

/** The card that stands for each rank in a diagram. None is a fixed manilha. */
const EXAMPLES = ["Ao", "2e", "3c", "4o", "5e", "6c", "7p", "Jp", "Qo", "Kc"];

/** A card of each rank, from weakest to strongest, in two rows if they are many. */
export function orderOf(options: Choices) {
  const cards = modeOf(options).ranks.map((rank) => EXAMPLES.find((it) => rankOf(it) === rank));
  const rows = cards.length > 6 ? [cards.slice(0, 5), cards.slice(5)] : [cards];
  return rows.map((row) => row.join(" ")).join("/");
}

export const rule = (title: string, text: string[], scene: Scene, alt: string): Rule<Scene> => ({
  title,
  text,
  figures: [{ scene, alt }],
});

export const partnersOf = ({ seats }: Choices) => [
  ...when(seats === "4", words.pairs),
  ...when(seats === "6", words.trios),
];

function manilhas(options: Choices) {
  const [vira, manilhas] = [viraOf(options), manilhasOf(options)];
  const fan = manilhas.join(" ");
  if (!vira) {
    const text = [words.fixedManilhas, words.fixedOrder];
    return rule(words.manilhas, text, { picture: fan, manilhas }, words.altFixed);
  }
  const wrap = modeOf(options).ranks[0] === "Q" ? words.wrapToQueens : words.wrapToFours;
  const scene = { picture: `${vira} → ${fan}`, manilhas };
  return rule(words.manilhas, [words.byVira, wrap, words.suitOrder], scene, words.altVira);
}

export function rulesOf(options: Choices): Rule<Scene>[] {
  const [inTeams, isBlind] = [options.seats !== "2", options.ferro === "blind"];
  const [{ ranks, matchPoint }, stakes] = [modeOf(options), stakesOf(options)];
  const [plain, raised] = stakes;
  return [
    rule(
      words.goal,
      [words.target(TARGET), words.tricks, ...partnersOf(options)],
      { picture: inTeams ? "Qe Jc Ke < 2p" : "Ke < 2p" },
      words.altTrick,
    ),
    rule(
      words.order,
      [words.weakestFirst(ranks.join("\u00a0")), words.anyCard],
      { picture: orderOf(options) },
      words.altOrder,
    ),
    manilhas(options),
    rule(words.ties, [words.tie, words.afterTie], { picture: "3o = 3p" }, words.altTie),
    rule(
      words.truco,
      [
        words.call(plain, raised),
        options.reraise === "on" ? words.answerOrRaise : words.answer,
        words.alternate,
        ...when(inTeams, words.oneYes),
      ],
      { picture: stakes.join(" ") },
      words.altStakes(stakes.join(", ")),
    ),
    rule(
      words.faceDown,
      [words.hide, ...when(inTeams, words.oneHides)],
      { picture: "? < Qe" },
      words.altFaceDown,
    ),
    rule(
      words.matchPoint(matchPoint),
      [
        words.playOrFold(matchPoint, raised, plain),
        ...when(inTeams, words.partnersLook),
        words.noRaising,
      ],
      { picture: `${matchPoint} : 6` },
      words.altScore(matchPoint, 6),
    ),
    rule(
      words.ferro,
      [words.lastHand(matchPoint), ...when(isBlind, words.blind)],
      { picture: `${matchPoint} ${isBlind ? "? ? ?" : ":"} ${matchPoint}` },
      words.altScore(matchPoint, matchPoint),
    ),
  ];
}
