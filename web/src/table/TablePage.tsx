import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Action, Snapshot } from "../generated/messages";
import { homeHref } from "../route";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { Controls } from "./Controls";
import { DecisionSheet } from "./DecisionSheet";
import { Handover } from "./Handover";
import { Result } from "./Result";
import { nameOf, verdictText } from "./seats";
import { TableLayout } from "./TableLayout";

interface Props {
  table: Snapshot;
  act: (action: Action) => void;
}

export function TablePage({ table, act }: Props) {
  const { result, handover } = table;
  const [opened, setOpened] = useState<number | null>(null);
  return (
    <TableLayout
      table={table}
      play={(move) => act({ type: "move", move, plies: table.moves.length })}
      explain={(ply) => {
        setOpened(ply);
        act({ type: "explain", ply });
      }}
      back={
        <a class="button bare" href={homeHref} aria-label={words.allGames} title={words.allGames}>
          <Icon name="back" />
        </a>
      }
      cover={
        handover !== null && (
          <Handover name={nameOf(table, handover)} onReveal={() => act({ type: "reveal" })} />
        )
      }
    >
      <div aria-live="polite">
        {result && (
          <Result
            table={table}
            title={verdictText(table, result)}
            reason={words.reasons[result.reason]}
          />
        )}
      </div>
      <Controls table={table} usual={familyOf(table).controls} onUse={(type) => act({ type })} />
      {table.decision?.ply === opened && (
        <DecisionSheet table={table} decision={table.decision} onClose={() => setOpened(null)} />
      )}
    </TableLayout>
  );
}
