import type { Shortcut } from "../games/family";
import type { GameCard, OptionCard, Pace, Setup } from "../generated/messages";
import { formatSpec, type Choices } from "../spec";
import { words } from "../words";

export interface SeatDraft {
  /** Empty for the suggested name. */
  name: string;
  player: string | null;
  options: Choices;
}

/** A game being set up. */
export interface Draft {
  options: Choices;
  /** The seats that were changed, from 0. They outlive a change in the number of seats. */
  seats: Record<number, SeatDraft>;
  thinkMs: number;
  pace: Pace;
  position: string;
}

export const freshDraft: Draft = {
  options: {},
  seats: {},
  thinkMs: 1000,
  pace: "normal",
  position: "",
};

export const valueOf = (option: OptionCard, choices: Choices) =>
  choices[option.name] ?? option.default;

function spec(name: string, options: OptionCard[], choices: Choices) {
  const changed: Choices = {};
  for (const option of options) {
    const value = valueOf(option, choices).trim();
    if (value !== "" && value !== option.default) changed[option.name] = value;
  }
  return formatSpec(name, changed);
}

/** The tile's buttons. The first starts the game as it comes, under a shortcut's name if one does. */
export function startsOf(game: GameCard, shortcuts: Shortcut[]): Shortcut[] {
  const usual = shortcuts.find(
    ({ options }) => spec(game.name, game.options, options) === game.name,
  );
  return [usual ?? { label: words.play, options: {} }, ...shortcuts.filter((it) => it !== usual)];
}

export const playerOf = (game: GameCard, seat: SeatDraft) =>
  game.players.find(({ name }) => name === seat.player);

/** Every seat of the game: unless changed, a person and then the default engine. */
export function seatsOf(game: GameCard, draft: Draft): SeatDraft[] {
  const option = game.options.find(({ name }) => name === "seats");
  const length = option ? Number(valueOf(option, draft.options)) : 2;
  const engine = game.players[0]?.name ?? null;
  return Array.from(
    { length },
    (_, index) =>
      draft.seats[index] ?? { name: "", player: index > 0 ? engine : null, options: {} },
  );
}

export function suggestedName(seats: SeatDraft[], index: number, regulars: string[]) {
  const numbered = words.player(index + 1);
  if (seats[index]?.player) return regulars[index] ?? numbered;
  return seats.filter(({ player }) => player === null).length === 1 ? words.you : numbered;
}

export function toSetup(game: GameCard, draft: Draft, regulars: string[]): Setup {
  return {
    game: spec(game.name, game.options, draft.options),
    position: draft.position.trim() || null,
    seats: seatsOf(game, draft).map((seat, index, seats) => {
      const player = playerOf(game, seat);
      return {
        name: seat.name.trim() || suggestedName(seats, index, regulars),
        player: player ? spec(player.name, player.options, seat.options) : null,
      };
    }),
    think_ms: draft.thinkMs,
    pace: draft.pace,
  };
}
