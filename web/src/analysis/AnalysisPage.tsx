import { useState } from "preact/hooks";
import type { Entry } from "../generated/messages";
import type { Session } from "../session/useSession";
import { Analysis } from "./Analysis";
import { hrefOf, type Opening } from "./link";
import { Opener, type Shelf } from "./Opener";
import { SetUp } from "./SetUp";
import { movesOf, type GameRecord } from "./tree";
import { beginWork } from "./work";
import "./analysis.css";

function open({ record: given, players }: Entry) {
  const record = given as GameRecord;
  const { game, position } = record;
  const work = beginWork(record, (line) =>
    hrefOf({ game, position, moves: movesOf(line), names: players }),
  );
  location.hash = work.href;
}

export function AnalysisPage({ session, opening }: { session: Session; opening: Opening | null }) {
  const [shelf, setShelf] = useState<Shelf | null>(null);
  if (!opening) return <Opener session={session} shelf={shelf} onShelf={setShelf} onOpen={open} />;
  const Screen = opening.task === "set-up" ? SetUp : Analysis;
  return <Screen key={hrefOf(opening)} session={session} opening={opening} />;
}
