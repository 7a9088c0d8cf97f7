import { familyOf } from "../games/registry";
import type { CatalogGame, Setup, Snapshot } from "../generated/messages";
import { defaultDraft, tableSettings } from "../home/draft";
import { numberedName, YOU } from "../i18n/names";
import { suggestedPlayer, partnerAt } from "../ladder/ladder";
import type { Session } from "../session/useSession";
import { namedSpec } from "../spec";
import { Button } from "../ui/Button";
import { words } from "./words";

/** A table that goes on from a position, with the person in the seat `own`. */
function setupOf(table: Snapshot, card: CatalogGame, own: number): Setup {
  const { botNames } = familyOf(table);
  const people = table.seats.map((_, index) => index + 1 === own);
  const bot = (index: number) => ({
    name: botNames[index] ?? numberedName(index + 1),
    player: partnerAt(card, people, index) ?? suggestedPlayer(card),
  });
  const seats = people.map((isOwn, index) => (isOwn ? { name: YOU, player: null } : bot(index)));
  const moves = table.moves.map(({ move }) => move);
  return {
    game: namedSpec(table),
    position: table.position,
    moves,
    seats,
    ...tableSettings(defaultDraft),
  };
}

interface Props {
  session: Session;
  table: Snapshot;
  /** The person's seat. Null means the seat whose view is on the board. */
  seat: number | null;
}

export function ContinueButton({ session, table, seat }: Props) {
  const card = session.games.find(({ name }) => name === table.name);
  if (!card || table.result) return null;
  const own = seat !== null && table.seats[seat - 1] ? seat : (table.viewer ?? 1);
  return (
    <Button
      icon="resume"
      label={words.playOn}
      disabled={session.busy}
      onClick={() => session.send({ type: "create", setup: setupOf(table, card, own) })}
    />
  );
}
