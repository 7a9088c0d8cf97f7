import { useState } from "preact/hooks";
import type { ImportedGame } from "../generated/messages";
import type { Session } from "../session/useSession";
import { Analysis } from "./Analysis";
import type { ImportedGames } from "./ImportedList";
import type { AnalysisLink } from "./link";
import { ImportPage } from "./ImportPage";
import { BoardEditor } from "./BoardEditor";
import { add, navigate } from "./storage";
import type { GameRecord } from "./tree";
import { toHref, toStored, fromRecord } from "./state";
import "./analysis.css";

function open({ record, players }: ImportedGame) {
  const state = fromRecord(record as GameRecord, players);
  navigate(toHref(state), add("work", toStored(state)));
}

export function AnalysisPage({ session, link }: { session: Session; link: AnalysisLink | null }) {
  const [imported, setImported] = useState<ImportedGames | null>(null);
  if (!link)
    return (
      <ImportPage session={session} imported={imported} onImport={setImported} onOpen={open} />
    );
  const Screen = link.task === "set-up" ? BoardEditor : Analysis;
  return <Screen key={link} session={session} link={link} />;
}
