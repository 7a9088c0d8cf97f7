// Truco with envido has the table of `../truco`, with the Spanish deck.
import type { ComponentType } from "preact";
import type { Family } from "../family";
import { truco } from "../truco";
import { FixedDeck } from "../truco/deck";
import { Recorder } from "./Recorder";
import { words } from "./words";
import "./envido.css";

export function inSpanishDeck<Props extends object>(Part: ComponentType<Props>) {
  return (props: Props) => (
    <FixedDeck.Provider value="spanish">
      <Part {...props} />
    </FixedDeck.Provider>
  );
}

export const envido: Family = {
  ...truco,
  Board: inSpanishDeck(truco.Board),
  Cover: inSpanishDeck(truco.Cover),
  History: inSpanishDeck(truco.History),
  Reasons: inSpanishDeck(truco.Reasons),
  Move: inSpanishDeck(truco.Move),
  Recorder: inSpanishDeck(Recorder),
  Inference: inSpanishDeck(truco.Inference),
  subtitle: words.subtitle,
  applies: (option, { seats }) => option !== "duels" || seats === "6",
  implied: (option, value): Record<string, string> => {
    if (option === "muestra" && value === "on") return { flor: "on" };
    return option === "flor" && value === "off" ? { muestra: "off" } : {};
  },
  botNames: ["Chela", "Tito", "Nena", "Beto", "Pola", "Nico"],
  positionHelp: words.positionHelp,
};
