import { useLayoutEffect, useState } from "preact/hooks";
import type { GamePosition } from "../generated/messages";
import type { Session } from "../session/useSession";
import { getStored, setStored } from "../stored";
import { ChipsField } from "../ui/fields";
import type { PositionProps } from "./ExploredGames";
import { FromBook, FromFiles, FromOwnGames } from "./sources";
import { words } from "./words";
import "./explorer.css";

const SOURCES = { files: FromFiles, own: FromOwnGames, book: FromBook };
const NAMES = ["files", "own", "book"] as const;

interface Props extends Omit<PositionProps, "position"> {
  session: Session;
  /** The explorer asks for a position together with the board, and does not wait for it. */
  spots: { wanted: GamePosition; shown: GamePosition };
}

function Explorer({ session, spots: { wanted: spot, shown }, table, onPlay }: Props) {
  const [source, setSource] = useState(
    NAMES.find((it) => it === getStored("explorer.source")) ?? "files",
  );
  const [keyed, setKeyed] = useState<{
    spot: GamePosition;
    position: PositionProps["position"];
  } | null>(null);
  // A plain effect would wait for the next frame before it asked.
  useLayoutEffect(
    () =>
      session.ask({ type: "explore", spot }, (position) => {
        if (position.type === "keys") setKeyed({ spot, position });
      }),
    [spot, session.status],
  );
  const [From, isStale] = [SOURCES[source], keyed?.spot !== shown];
  return (
    <div aria-busy={isStale}>
      <ChipsField
        label={words.source}
        value={source}
        entries={NAMES.map((name) => [name, words.sources[name]])}
        onChange={(name) => {
          setStored("explorer.source", name);
          setSource(name);
        }}
      />
      {keyed && (
        <From
          {...{ session, table }}
          position={keyed.position}
          onPlay={(move) => isStale || onPlay(move)}
        />
      )}
    </div>
  );
}

/** What other games, or the engine's book, played in the position on the board. */
export function ExplorerPanel(props: Props) {
  const [isOpen, setOpen] = useState(getStored("explorer.open") === "true");
  return (
    <details
      class="explorer"
      open={isOpen}
      onToggle={({ currentTarget }) => {
        setStored("explorer.open", String(currentTarget.open));
        setOpen(currentTarget.open);
      }}
    >
      <summary>{words.title}</summary>
      {isOpen && <Explorer {...props} />}
    </details>
  );
}
