import type { Snapshot } from "../generated/messages";
import { reasonText, verdictText } from "../table/seats";
import { useChange } from "../ui/useChange";
import { announce, LiveRegion } from "./LiveRegion";
import { announcementsSince } from "./registry";

/** Announces each move and the result to screen readers. */
export function Commentary({ table }: { table: Snapshot }) {
  useChange(table, (before) => {
    for (const { text } of announcementsSince(before, table)) announce(text);
    if (before.result || !table.result) return;
    announce(verdictText(table, table.result));
    announce(reasonText(table, table.result));
  });
  return <LiveRegion />;
}
