import { useState } from "preact/hooks";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { Analysis } from "./Analysis";
import { BoardEditor } from "./BoardEditor";
import type { ImportedGames } from "./files";
import { ImportPage } from "./ImportPage";
import { analysisHref, type AnalysisLink } from "./link";
import { fromLink, fromStored, isBlank, toHref, toStored, type AnalysisState } from "./state";
import { load } from "./storage";
import { words } from "./words";
import "./analysis.css";

interface Props {
  session: Session;
  link: AnalysisLink;
}

/** The analysis that the browser keeps for a link, or else a new one. */
function LinkedAnalysis({ session, link }: Props) {
  const [{ value, save }] = useState(() =>
    load("work", fromStored, (state) => toHref(state) === analysisHref(link)),
  );
  const [opened] = useState(() => value ?? fromLink(link));
  return (
    <Analysis
      {...{ session, opened }}
      back={{ href: hrefs.analysis, label: words.title }}
      save={(state: AnalysisState) => (!value && isBlank(state)) || save(toStored(state))}
    />
  );
}

export function AnalysisPage({ session, link }: { session: Session; link: AnalysisLink | null }) {
  const [imported, setImported] = useState<ImportedGames | null>(null);
  if (!link) return <ImportPage session={session} imported={imported} onImport={setImported} />;
  const Screen = link.task === "set-up" ? BoardEditor : LinkedAnalysis;
  return <Screen key={link} session={session} link={link} />;
}
