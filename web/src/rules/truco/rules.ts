import type { Choices } from "../../spec";
import { when, type Rule } from "../rule";
import type { Scene } from "./scene";
import { words } from "./words";

const TARGET = 12;

/** Where the manilhas change, the diagrams suppose this turned card. */
export const viraOf = ({ mode }: Choices) => (mode === "mineiro" || mode === "velha" ? null : "Ko");

/** From weakest to strongest. */
export const manilhasOf = (options: Choices) =>
  viraOf(options) ? ["Ao", "Ae", "Ac", "Ap"] : ["7o", "Ae", "7c", "4p"];

export const stakesOf = ({ mode }: Choices): [number, number, ...number[]] =>
  mode === "mineiro" ? [2, 4, 6, 10, 12] : [1, 3, 6, 9, 12];

/** From weakest to strongest, with no fixed manilha among them. */
export const orderOf = ({ mode }: Choices) =>
  mode === "limpo" ? "Qo Jp Kc Ao 2e 3c" : "4o 5e 6c 7p Qo/Jp Kc Ao 2e 3c";

const rule = (title: string, text: string[], scene: Scene, alt: string): Rule<Scene> => ({
  title,
  text,
  figures: [{ scene, alt }],
});

function manilhas(options: Choices) {
  const [vira, manilhas] = [viraOf(options), manilhasOf(options)];
  const fan = manilhas.join(" ");
  if (!vira) {
    const text = [words.fixedManilhas, words.fixedOrder];
    return rule(words.manilhas, text, { picture: fan, manilhas }, words.altFixed);
  }
  const wrap = options.mode === "limpo" ? words.wrapToQueens : words.wrapToFours;
  const scene = { picture: `${vira} → ${fan}`, manilhas };
  return rule(words.manilhas, [words.byVira, wrap, words.suitOrder], scene, words.altVira);
}

export function rulesOf(options: Choices): Rule<Scene>[] {
  const [inPairs, isBlind] = [options.seats === "4", options.ferro === "blind"];
  const [order, stakes] = [orderOf(options), stakesOf(options)];
  const [plain, raised] = stakes;
  const brink = TARGET - plain;
  const ranks = order.split(/[ /]/).map((card) => card.charAt(0));
  return [
    rule(
      words.goal,
      [words.target(TARGET), words.tricks, ...when(inPairs, words.pairs)],
      { picture: inPairs ? "Qe Jc Ke < 2p" : "Ke < 2p" },
      words.altTrick,
    ),
    rule(
      words.order,
      [words.weakestFirst(ranks.join("\u00a0")), words.anyCard],
      { picture: order },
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
        ...when(inPairs, words.oneYes),
      ],
      { picture: stakes.join(" ") },
      words.altStakes(stakes.join(", ")),
    ),
    rule(
      words.faceDown,
      [words.hide, ...when(inPairs, words.oneHides)],
      { picture: "? < Qe" },
      words.altFaceDown,
    ),
    rule(
      words.brink(brink),
      [
        words.playOrFold(brink, raised, plain),
        ...when(inPairs, words.partnersLook),
        words.noRaising,
      ],
      { picture: `${brink} : 6` },
      words.altScore(brink, 6),
    ),
    rule(
      words.ferro,
      [words.lastHand(brink), ...when(isBlind, words.blind)],
      { picture: `${brink} ${isBlind ? "? ? ?" : ":"} ${brink}` },
      words.altScore(brink, brink),
    ),
  ];
}
