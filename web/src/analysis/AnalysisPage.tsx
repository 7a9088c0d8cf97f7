import { useState } from "preact/hooks";
import type { Entry } from "../generated/messages";
import type { Session } from "../session/useSession";
import { Analysis } from "./Analysis";
import type { Shelf } from "./FileList";
import type { Opening } from "./link";
import { Opener } from "./Opener";
import { SetUp } from "./SetUp";
import { add, navigate } from "./storage";
import type { GameRecord } from "./tree";
import { linkTo, toStored, workOfRecord } from "./work";
import "./analysis.css";

function open({ record, players }: Entry) {
  const work = workOfRecord(record as GameRecord, players);
  navigate(linkTo(work), add("work", toStored(work)));
}

export function AnalysisPage({ session, opening }: { session: Session; opening: Opening | null }) {
  const [shelf, setShelf] = useState<Shelf | null>(null);
  if (!opening) return <Opener session={session} shelf={shelf} onShelf={setShelf} onOpen={open} />;
  const Screen = opening.task === "set-up" ? SetUp : Analysis;
  return <Screen key={opening} session={session} opening={opening} />;
}
