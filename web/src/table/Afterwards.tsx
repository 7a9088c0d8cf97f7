import type { Snapshot } from "../generated/messages";
import { useSuggestion } from "../ladder/useSuggestion";
import { words } from "../ladder/words";
import { ReviewLink } from "../review/ReviewLink";
import type { Session } from "../session/useSession";

/** What a finished game leads to, besides a rematch. */
export function Afterwards({ session, table }: { session: Session; table: Snapshot }) {
  const suggestion = useSuggestion(table);
  // A volunteer who learned between matches would not be of the level that they stated.
  if (!table.result || table.moves.length === 0 || table.progress) return null;
  return (
    <div class="controls afterwards">
      <ReviewLink table={table} />
      {suggestion && (
        <button
          class="button gold"
          disabled={session.busy}
          onClick={() => session.send({ type: "create", setup: suggestion.setup })}
        >
          {words.tryLevel(suggestion.rung)}
        </button>
      )}
    </div>
  );
}
