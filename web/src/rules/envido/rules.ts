import { tongueOf } from "../../games/truco/shouts";
import { words as table } from "../../games/truco/words";
import { ENVIDO } from "../../generated/envido-rules";
import { range } from "../../range";
import type { Choices } from "../../spec";
import { when, type Rule } from "../rule";
import { partnersOf, rule } from "../truco/rules";
import type { Scene } from "../truco/scene";
import { words as truco } from "../truco/words";
import { words } from "./words";

/** Three cards, and what they count. */
export const [ENVIDO_HAND, FLOR_HAND] = ["7c 5c Ke = 32", "Jo 6o 2o = 28"];

const { matas, muestra, piezas } = ENVIDO;

export function rulesOf(name: string, options: Choices): Rule<Scene>[] {
  const { to = "", seats, falta = "", duels = "0" } = options;
  const [hasMuestra, hasFlor] = [options.muestra === "on", options.flor === "on"];
  const [tongue, stakes] = [tongueOf({ name }), range(ENVIDO.maxStake).map((it) => it + 1)];
  return [
    rule(
      truco.goal,
      [truco.target(Number(to)), truco.tricks, ...partnersOf(options), words.ties],
      { picture: "Ke < 2p" },
      truco.altTrick,
    ),
    rule(
      truco.order,
      [
        words.order("4 5 6 7 10 11 12 1 2 3".replaceAll(" ", "\u00a0")),
        words.matas,
        ...when(options.cards === "38", words.shortDeck),
        truco.anyCard,
      ],
      { picture: `3c < ${matas.join(" ")}`, manilhas: [...matas] },
      words.altOrder,
    ),
    ...when(
      hasMuestra,
      rule(
        table.piezas,
        [words.piezas, words.piezaCounts(ENVIDO.piezaCounts.join(", "))],
        { picture: `${muestra} →/${piezas.join(" ")}`, manilhas: [...piezas] },
        words.altPiezas,
      ),
    ),
    rule(
      tongue.envido,
      [
        words.count(ENVIDO.suitBonus),
        words.call(ENVIDO.envido, ENVIDO.real),
        words.falta(falta),
        words.answer,
      ],
      { picture: ENVIDO_HAND },
      words.altCount,
    ),
    ...when(
      hasFlor,
      rule(
        tongue.flor,
        [
          words.flor(ENVIDO.flor),
          ...when(hasMuestra, words.piezaFlor),
          words.flors(ENVIDO.flors, ENVIDO.contraflor),
        ],
        { picture: FLOR_HAND },
        words.altFlor,
      ),
    ),
    rule(
      truco.truco,
      [
        truco.call(1, 2),
        truco.answerOrRaise,
        truco.alternate,
        ...when(seats !== "2", truco.oneYes),
        words.deck,
      ],
      { picture: stakes.join(" ") },
      truco.altStakes(stakes.join(", ")),
    ),
    ...when(seats === "6" && duels !== "0", {
      title: words.duelsTitle,
      text: [words.duels(duels, ENVIDO.faltaInADuel)],
      figures: [],
    }),
  ];
}
