import type { Snapshot } from "../generated/messages";
import { useAnnouncement } from "./LiveRegion";

interface Props {
  table: Snapshot;
  text: string;
  class?: string;
  hidden?: boolean;
}

/** A board's status line. The live region speaks it, so that it comes after the move. */
export function StatusLine({ table, text, ...props }: Props) {
  useAnnouncement(text, table.moves.length);
  return (
    <p role="status" aria-live="off" {...props}>
      {text}
    </p>
  );
}
