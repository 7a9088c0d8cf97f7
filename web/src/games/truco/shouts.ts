// What is called out at the table. It is in the game's own language, whatever the reader's.
import type { EnvidoCall } from "../../generated/envido";
import type { Snapshot } from "../../generated/messages";
import { hasEnvido } from "./selectors";
import { words } from "./words";

type Game = Pick<Snapshot, "family" | "name">;

const PAULISTA: Record<number, string> = { 6: "Seis!", 9: "Nove!", 10: "Dez!", 12: "Doze!" };

const SPANISH = {
  raises: ["¡Truco!", "¡Retruco!", "¡Vale cuatro!"],
  envido: "Envido",
  real: "Real envido",
  falta: "Falta envido",
  flor: "Flor",
  contraflor: "Contraflor",
  resto: "Contraflor al resto",
  accept: "Quiero",
  fold: "No quiero",
  leave: "Me voy al mazo",
  good: "Son buenas",
};

const PORTUGUESE: typeof SPANISH = {
  ...SPANISH,
  raises: ["Truco!", "Retruco!", "Vale quatro!"],
  contraflor: "Contra-flor",
  resto: "Contra-flor e o resto",
  accept: "Quero",
  fold: "Não quero",
  leave: "Vou ao baralho",
  good: "São boas",
};

export const tongueOf = ({ name }: Pick<Game, "name">) =>
  name === "cego" || name === "amostra" ? PORTUGUESE : SPANISH;

export const raiseShout = (game: Game, stake: number) =>
  (hasEnvido(game) ? tongueOf(game).raises[stake - 2] : PAULISTA[stake]) ?? "Truco!";

export const answerShout = (game: Game, answer: "accept" | "fold") =>
  (hasEnvido(game) ? tongueOf(game) : words.answers)[answer];

/** From the lowest, each with what its button says. */
export const CALLS: Record<EnvidoCall, string> = {
  envido: "Envido",
  real: "Real",
  falta: "Falta",
  flor: "Flor",
  contraflor: "Contra",
  resto: "Resto",
};

export const isEnvidoCall = (action: string): action is EnvidoCall => action in CALLS;
