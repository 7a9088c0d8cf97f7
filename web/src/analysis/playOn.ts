import { familyOf } from "../games/registry";
import type { GameCard, Setup, Snapshot } from "../generated/messages";
import { freshDraft, termsOf } from "../home/draft";
import { fairPlayer } from "../ladder/ladder";
import { namedSpec } from "../spec";
import { words } from "../words";

/** A table that goes on from a position, with the person in the viewer's seat. */
export function playOn(table: Snapshot, card: GameCard): Setup {
  const { regulars } = familyOf(table);
  const seats = table.seats.map((_, index) =>
    index + 1 === (table.viewer ?? 1)
      ? { name: words.you, player: null }
      : { name: regulars[index] ?? words.player(index + 1), player: fairPlayer(card) },
  );
  const moves = table.moves.map(({ move }) => move);
  return { game: namedSpec(table), position: table.position, moves, seats, ...termsOf(freshDraft) };
}
