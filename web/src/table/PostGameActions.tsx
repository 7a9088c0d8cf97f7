import type { Snapshot } from "../generated/messages";
import { useSuggestion } from "../ladder/useSuggestion";
import { words } from "../ladder/words";
import { ReviewLink } from "../review/ReviewLink";
import type { Session } from "../session/useSession";
import { Button } from "../ui/Button";

/** The buttons after a game: review it, or try another level. */
export function PostGameActions({ session, table }: { session: Session; table: Snapshot }) {
  const suggestion = useSuggestion(table);
  // The study offers neither, so that a volunteer stays at the level that they stated.
  if (!table.result || table.moves.length === 0 || table.progress) return null;
  return (
    <div class="controls afterwards">
      <ReviewLink table={table} />
      {suggestion && (
        <Button
          variant="gold"
          label={words.tryLevel(suggestion.level)}
          disabled={session.busy}
          onClick={() => session.send({ type: "create", setup: suggestion.setup })}
        />
      )}
    </div>
  );
}
