import { useAnnouncement } from "../announce/LiveRegion";
import type { Action, Claim, Snapshot } from "../generated/messages";
import { classes } from "../ui/classes";
import { words } from "./words";

interface Props {
  table: Snapshot;
  claims: Claim[];
  act: (action: Action) => void;
}

/** What a player may claim once the opponent has been disconnected for too long. */
export function Claims({ table, claims, act }: Props) {
  const text = words.deserted(
    table.seats.find(({ presence }) => presence.type === "away")?.name ?? "",
  );
  useAnnouncement(text);
  return (
    <div class="proposal yours claims">
      <p>{text}</p>
      {claims.map((what) => (
        <button
          key={what}
          class={classes("button", { primary: what === "win" })}
          onClick={() => act({ type: "claim", what })}
        >
          {words.claim(what)}
        </button>
      ))}
    </div>
  );
}
