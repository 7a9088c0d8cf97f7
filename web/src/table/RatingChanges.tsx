import type { Snapshot } from "../generated/messages";
import { number } from "../i18n";
import { words } from "../words";

/** What a rated game has done to its players' ratings. */
export function RatingChanges({ table }: { table: Snapshot }) {
  const changes = table.seats.flatMap(({ name, badge }) =>
    badge?.rating && badge.change !== null
      ? [
          `${name} ${words.rating(badge.rating)} (${number(badge.change, { signDisplay: "always" })})`,
        ]
      : [],
  );
  return changes.length > 0 ? <p class="notice rating-changes">{changes.join(" · ")}</p> : null;
}
