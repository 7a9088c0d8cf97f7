import { useRef, useState } from "preact/hooks";
import type { Entry } from "../generated/messages";
import type { Session } from "../session/useSession";
import { Analysis } from "./Analysis";
import { hrefOf, type Opening } from "./link";
import { Opener, type Shelf } from "./Opener";
import { SetUp } from "./SetUp";
import { lineThrough, movesOf, treeOf, type GameRecord } from "./tree";
import "./analysis.css";

/** A link holds one line. A game from a file has its variations and its tags too, until a reload. */
export function AnalysisPage({ session, opening }: { session: Session; opening: Opening | null }) {
  const [shelf, setShelf] = useState<Shelf | null>(null);
  const chosen = useRef<{ href: string; record: GameRecord } | null>(null);

  function open({ record: given, players }: Entry) {
    const record = given as GameRecord;
    const moves = movesOf(lineThrough(treeOf(record.moves)));
    const href = hrefOf({ game: record.game, position: record.position, moves, names: players });
    chosen.current = { href, record };
    location.hash = href;
  }

  if (!opening) return <Opener session={session} shelf={shelf} onShelf={setShelf} onOpen={open} />;
  const href = hrefOf(opening);
  if (opening.task === "set-up") return <SetUp key={href} session={session} opening={opening} />;
  const { game, position, moves } = opening;
  const record = chosen.current?.href === href ? chosen.current.record : { game, position, moves };
  return <Analysis key={href} session={session} opening={opening} record={record} />;
}
