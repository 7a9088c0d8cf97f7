import { useEffect, useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { ErrorMessage, Snapshot } from "../generated/messages";
import type { Session } from "../session/useSession";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { Autosave } from "./Autosave";
import { DraftContext } from "./draft";
import { analysisHref, type AnalysisLink } from "./link";
import { withNames } from "./names";
import { load } from "./storage";
import { words } from "./words";

/** Edits the position of a link. The server validates it when the person is done. */
export function BoardEditor({ session, link }: { session: Session; link: AnalysisLink }) {
  const { game, position, moves } = link;
  const [table, setTable] = useState<Snapshot | null>(null);
  const [{ value, save }] = useState(() => load("draft", (draft: object) => draft));
  const [draft, setDraft] = useState(value ?? null);
  const [edited, setEdited] = useState("");
  const [refusal, setRefusal] = useState<ErrorMessage | null>(null);

  const look = (position: string | null, moves: string[], then: (table: Snapshot) => void) =>
    session.ask({ type: "look", spot: { game, position, moves }, search: null }, (answer) => {
      if (answer.type === "position") then(answer.table);
      if (answer.type === "refused") setRefusal(answer.error);
    });
  useEffect(() => look(position, moves, setTable), [session.status]);

  const Editor = table && familyOf(table).Editor;
  return (
    <Page title={words.setUp} subtitle={table?.title}>
      <div class="set-up">
        <DraftContext.Provider value={{ draft, setDraft }}>
          {table && Editor && <Editor table={withNames(table, [], null)} onChange={setEdited} />}
        </DraftContext.Provider>
        <Autosave value={draft} save={save} />
        <Alert text={refusal !== null && words.refused(refusal)} />
        <Button
          variant="primary"
          label={words.analyse}
          disabled={!table || session.busy}
          onClick={() =>
            look(edited, [], () => (location.hash = analysisHref({ game, position: edited })))
          }
        />
      </div>
    </Page>
  );
}
