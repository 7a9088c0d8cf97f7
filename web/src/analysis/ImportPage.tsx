import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import { defaultDraft, toSetup } from "../home/draft";
import { GameOptions } from "../home/OptionFields";
import type { Session } from "../session/useSession";
import type { Choices } from "../spec";
import { getStored, setStored } from "../stored";
import { importStudy, isStudy } from "../studies/files";
import { StudyList } from "../studies/StudyList";
import { LinkButton, Button } from "../ui/Button";
import { SelectField } from "../ui/fields";
import { FileButton } from "../ui/FileButton";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { words as common } from "../words";
import { readGames, reasonOf, type ImportedGames } from "./files";
import { ImportedList } from "./ImportedList";
import { analysisHref } from "./link";
import { openGame } from "./open";
import { RecentAnalyses } from "./RecentAnalyses";
import { words } from "./words";

interface Props {
  session: Session;
  imported: ImportedGames | null;
  onImport: (imported: ImportedGames | null) => void;
}

/** Starts an analysis from a new game, the board editor, pasted text, a file or a saved analysis. */
export function ImportPage({ session, imported, onImport }: Props) {
  const { games, busy } = session;
  const [name, setName] = useState(getStored("analysis.game"));
  const [options, setOptions] = useState<Choices>({});
  const [text, setText] = useState("");
  const [status, setStatus] = useState("");
  const card = games.find((it) => it.name === name) ?? games[0];
  if (!card) return null;
  const { positionHelp } = familyOf(card);
  const { game } = toSetup(card, { ...defaultDraft, options }, []);

  async function open(file: Blob) {
    // A RenLib library does not name its rules, and the first game is no guess at them.
    const isLibrary = !name && file instanceof File && /\.lib$/i.test(file.name);
    const read = await readGames(session, isLibrary ? "renju" : game, file);
    const [first, second] = read.games;
    const isWhole = read.faults.length === 0;
    if (isWhole && isStudy(read.games)) await importStudy(read.games);
    else if (isWhole && first && !second) openGame(first);
    else onImport(read);
  }

  function read(file: Blob) {
    onImport(null);
    setStatus(words.reading);
    open(file).then(
      () => setStatus(""),
      (error: unknown) => setStatus(reasonOf(error)),
    );
  }

  return (
    <Page title={words.title}>
      <section class="card-panel">
        <SelectField
          label={words.game}
          value={card.name}
          entries={games.map(({ name, title }) => [name, title])}
          onChange={(name) => {
            setStored("analysis.game", name);
            setName(name);
            setOptions({});
          }}
        />
        <details class="more-options">
          <summary>{common.options}</summary>
          <GameOptions game={card} choices={options} onChange={setOptions} />
        </details>
        <div class="buttons">
          <LinkButton variant="primary" label={words.fromTheStart} href={analysisHref({ game })} />
          <LinkButton
            icon="pen"
            label={words.setUp}
            href={analysisHref({ game, task: "set-up" })}
          />
        </div>
      </section>
      <Form class="card-panel" onSubmit={() => read(new Blob([text]))}>
        <label class="field">
          <b>{words.paste}</b>
          <textarea
            rows={3}
            required
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <small>{positionHelp}</small>
        </label>
        <div class="buttons">
          <Button label={words.open} disabled={busy} />
          <FileButton label={words.openFile} disabled={busy} onPick={read} />
        </div>
        <p role="status" class="said">
          {status}
        </p>
      </Form>
      {imported && <ImportedList imported={imported} />}
      <StudyList />
      <RecentAnalyses games={games} />
    </Page>
  );
}
