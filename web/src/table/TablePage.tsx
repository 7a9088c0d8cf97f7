import { familyOf } from "../games/registry";
import type { Action, Snapshot } from "../generated/messages";
import { homeHref } from "../route";
import { parseSpec } from "../spec";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { Controls } from "./Controls";
import { Handover } from "./Handover";
import { Result } from "./Result";
import { nameOf } from "./seats";
import "./table.css";

interface Props {
  table: Snapshot;
  act: (action: Action) => void;
}

export function TablePage({ table, act }: Props) {
  const { Board, History, controls, subtitle } = familyOf(table);
  const plies = table.moves.length;
  return (
    <main class="table" data-plies={plies}>
      <header>
        <a class="button bare" href={homeHref} aria-label={words.allGames} title={words.allGames}>
          <Icon name="back" />
        </a>
        <h1>{table.title}</h1>
        <small>{subtitle(parseSpec(table.game).options)}</small>
      </header>
      <div class="stage">
        <Board table={table} play={(move) => act({ type: "move", move, plies })} />
        {table.handover !== null && (
          <Handover name={nameOf(table, table.handover)} onReveal={() => act({ type: "reveal" })} />
        )}
      </div>
      <div class="dock">
        <div aria-live="polite">
          {table.result && <Result table={table} verdict={table.result} />}
        </div>
        <Controls table={table} usual={controls} onUse={(type) => act({ type })} />
      </div>
      <section class="history" aria-label={words.history}>
        <h2>{words.history}</h2>
        <div class="scroll" tabIndex={0}>
          <History table={table} />
        </div>
      </section>
    </main>
  );
}
