import type { Snapshot } from "../generated/messages";
import { useAnnouncement } from "./LiveRegion";

interface Props {
  table: Snapshot;
  text: string;
  class?: string;
  hidden?: boolean;
}

/** A board's line on what is going on. It is spoken by the live region, so as to follow the move. */
export function Status({ table, text, ...props }: Props) {
  useAnnouncement(text, table.moves.length);
  return (
    <p role="status" aria-live="off" {...props}>
      {text}
    </p>
  );
}
