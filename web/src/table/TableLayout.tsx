import type { ComponentChildren } from "preact";
import { Commentary } from "../announce/Commentary";
import { familyOf } from "../games/registry";
import type { Snapshot } from "../generated/messages";
import { parseSpec } from "../spec";
import { useHeight } from "../ui/useHeight";
import { useFocusRecovery } from "../ui/useFocusRecovery";
import { words } from "../words";
import "./table.css";
import "./side-panel.css";

interface Props {
  table: Snapshot;
  play: (move: string) => void;
  explain?: (ply: number) => void;
  /** The way out, before the title. */
  back: ComponentChildren;
  /** After the title. */
  tools?: ComponentChildren;
  chat?: ComponentChildren;
  /** In place of the history. */
  panel?: ComponentChildren;
  /** Lies over the board. */
  overlay?: ComponentChildren;
  /** The result and the controls. */
  children: ComponentChildren;
}

/** A game with its title and its history, whether it is being played or replayed. */
export function TableLayout(props: Props) {
  const { table, play, explain, back, tools, chat, panel, overlay, children } = props;
  const { Board, History, subtitle } = familyOf(table);
  const stage = useFocusRecovery();
  const [dock, dockHeight] = useHeight();
  return (
    <main
      class="table"
      data-plies={table.moves.length}
      style={{ "--dock-height": `${dockHeight}px` }}
    >
      <header>
        {back}
        <h1>{table.title}</h1>
        <small>{subtitle(parseSpec(table.game).options)}</small>
        {tools}
      </header>
      <Commentary table={table} />
      <div ref={stage} class="stage" role="group" aria-label={table.title} tabIndex={-1}>
        <Board table={table} play={play} />
        {overlay}
      </div>
      <div ref={dock} class="dock">
        {children}
      </div>
      {chat}
      {panel ? (
        <div class="side-panel">{panel}</div>
      ) : (
        <section class="history" aria-label={words.history}>
          <h2>{words.history}</h2>
          <div class="scroll" tabIndex={0}>
            <History table={table} explain={explain} />
          </div>
        </section>
      )}
    </main>
  );
}
