import { useAnnouncement } from "../announce/LiveRegion";
import { familyOf } from "../games/registry";
import type { Action, ProposalState, Snapshot } from "../generated/messages";
import { forecastText, isAsked, nameOf } from "../table/seats";
import { Button } from "../ui/Button";
import { words as common } from "../words";
import { words } from "./words";

interface Props {
  table: Snapshot;
  proposal: ProposalState;
  act: (action: Action) => void;
}

/** What one person has asked the others for, and what has become of it. */
export function Proposal({ table, proposal: { what, by, awaited, declined_by }, act }: Props) {
  const isCount = what === "stop" && table.count !== null;
  const forecast = isCount ? forecastText(table, familyOf(table).lead?.(table) ?? null) : null;
  const asked = words.asked(what, forecast);
  const isYours = isAsked(table);

  function text() {
    if (declined_by !== null) return words.declined(nameOf(table, declined_by), asked);
    if (isYours) return words.asks(nameOf(table, by), asked);
    return words.awaits(common.team(awaited.map((seat) => nameOf(table, seat))), asked);
  }

  useAnnouncement(text());
  if (!isYours) return <p class="proposal">{text()}</p>;
  return (
    <div class="proposal yours">
      <p>{text()}</p>
      <Button label={words.decline} onClick={() => act({ type: "decline" })} />
      <Button
        variant="primary"
        label={words.agree}
        onClick={() => act({ type: "agree", to: what })}
      />
    </div>
  );
}
