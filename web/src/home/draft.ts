import type { Shortcut } from "../games/family";
import type {
  Access,
  Ballots,
  CatalogGame,
  CatalogOption,
  Pace,
  Setup,
  SignalRule,
  TimeControl,
} from "../generated/messages";
import { numberedName, YOU } from "../i18n/names";
import { suggestedPlayer, suggestedRatedLevel, partnerAt } from "../ladder/ladder";
import { formatSpec, type Choices } from "../spec";
import { words } from "../words";

/** In place of a player: the seat is left for someone at another screen. */
export const OPEN_SEAT = "";

export interface SeatDraft {
  /** Empty for the suggested name. */
  name: string;
  player: string | null;
  options: Choices;
}

/** A game being set up. */
export interface SetupDraft {
  options: Choices;
  /** The seats that were changed, from 0. They outlive a change in the number of seats. */
  seats: Record<number, SeatDraft>;
  thinkMs: number;
  pace: Pace;
  access: Access;
  clock: TimeControl | null;
  position: string;
  ballots: Ballots | null;
  rated: boolean;
  signals: SignalRule;
  queda: boolean;
}

export const defaultDraft: SetupDraft = {
  options: {},
  seats: {},
  thinkMs: 1000,
  pace: "normal",
  access: "screen",
  clock: null,
  position: "",
  ballots: null,
  rated: false,
  signals: "partners",
  queda: false,
};

/** A decimal comma is taken for a point. An empty field stands for the default. */
export const valueOf = (option: CatalogOption, choices: Choices) =>
  [choices[option.name]?.trim().replaceAll(",", ".")].find(Boolean) ?? option.default;

export const valuesOf = ({ options }: CatalogGame, choices: Choices): Choices =>
  Object.fromEntries(options.map((it) => [it.name, valueOf(it, choices)]));

function spec(name: string, options: CatalogOption[], choices: Choices) {
  const changed: Choices = {};
  for (const option of options) {
    const value = valueOf(option, choices);
    if (value !== option.default) changed[option.name] = value;
  }
  return formatSpec(name, changed);
}

/** The tile's buttons. The first uses the default options. */
export function startButtons(game: CatalogGame, shortcuts: Shortcut[]): Shortcut[] {
  const isDefault = (it: Shortcut) => spec(game.name, game.options, it.options) === game.name;
  const usual = shortcuts.find(isDefault);
  return [usual ?? { label: words.play, options: {} }, ...shortcuts.filter((it) => it !== usual)];
}

export const playerOf = (game: CatalogGame, seat: SeatDraft) =>
  game.players.find(({ name }) => name === seat.player);

/** Every seat. By default the first is a person, and the rest are open seats or suggested engines. */
export function seatsOf(game: CatalogGame, draft: SetupDraft): SeatDraft[] {
  const option = game.options.find(({ name }) => name === "seats");
  const length = option ? Number(valueOf(option, draft.options)) : 2;
  const isOnline = draft.access !== "screen";
  const chosen = Array.from({ length }, (_, index) => {
    const changed = draft.seats[index];
    if (changed && (isOnline || changed.player !== OPEN_SEAT)) return changed;
    return index === 0 ? { name: "", player: null, options: {} } : null;
  });
  const people = chosen.map((seat) => seat?.player === null);
  const usual = (index: number) =>
    isOnline
      ? OPEN_SEAT
      : draft.rated
        ? suggestedRatedLevel(game.family)
        : (partnerAt(game, people, index) ?? suggestedPlayer(game));
  return chosen.map((seat, index) => seat ?? { name: "", player: usual(index), options: {} });
}

/** What a seat is called unless a name is typed, as it is stored. A lone person is `you`. */
export function suggestedName(seats: SeatDraft[], index: number, botNames: string[], you: string) {
  const numbered = numberedName(index + 1);
  if (seats[index]?.player) return botNames[index] ?? numbered;
  return seats.filter(({ player }) => player === null).length === 1 ? you : numbered;
}

/** The part of a setup that is the same whatever is played, and by whom. */
export function tableSettings(draft: SetupDraft) {
  const { thinkMs, pace, access, clock, ballots, rated, signals, queda } = draft;
  return { think_ms: thinkMs, pace, access, clock, ballots, rated, signals, queda };
}

export function toSetup(
  game: CatalogGame,
  draft: SetupDraft,
  botNames: string[],
  you = YOU,
): Setup {
  return {
    game: spec(game.name, game.options, draft.options),
    position: draft.ballots || draft.rated ? null : draft.position.trim() || null,
    moves: [],
    seats: seatsOf(game, draft).map((seat, index, seats) => {
      if (seat.player === OPEN_SEAT) return null;
      const player = playerOf(game, seat);
      return {
        name: seat.name.trim() || suggestedName(seats, index, botNames, you),
        player: player ? spec(player.name, player.options, seat.options) : null,
      };
    }),
    ...tableSettings(draft),
  };
}
