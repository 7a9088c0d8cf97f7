import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Answer, ImportedGame } from "../generated/messages";
import { defaultDraft, toSetup } from "../home/draft";
import { GameOptions } from "../home/OptionFields";
import type { Session } from "../session/useSession";
import type { Choices } from "../spec";
import { getStored, setStored } from "../stored";
import { LinkButton, Button } from "../ui/Button";
import { SelectField } from "../ui/fields";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { words as common } from "../words";
import { ImportedList, type ImportedGames } from "./ImportedList";
import { analysisHref } from "./link";
import { RecentAnalyses } from "./RecentAnalyses";
import { words } from "./words";

const MAX_FILE_MB = 4;

interface Props {
  session: Session;
  imported: ImportedGames | null;
  onImport: (imported: ImportedGames | null) => void;
  onOpen: (entry: ImportedGame) => void;
}

async function toBase64(file: Blob) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Starts an analysis from a new game, the board editor, pasted text, a file or a saved analysis. */
export function ImportPage({ session: { games, ask, busy }, imported, onImport, onOpen }: Props) {
  const [name, setName] = useState(getStored("analysis.game"));
  const [options, setOptions] = useState<Choices>({});
  const [text, setText] = useState("");
  const [status, setStatus] = useState("");
  const card = games.find((it) => it.name === name) ?? games[0];
  if (!card) return null;
  const { positionHelp } = familyOf(card);
  const { game } = toSetup(card, { ...defaultDraft, options }, []);

  function onAnswer(answer: Answer) {
    setStatus(answer.type === "refused" ? words.refused(answer.error) : "");
    if (answer.type !== "games") return;
    const [first, second] = answer.games;
    if (first && !second && answer.faults.length === 0) onOpen(first);
    else onImport(answer);
  }

  function read(file: Blob | undefined) {
    if (!file) return;
    onImport(null);
    const isTooLarge = file.size > MAX_FILE_MB * 2 ** 20;
    setStatus(isTooLarge ? words.tooLarge(MAX_FILE_MB) : words.reading);
    if (isTooLarge) return;
    toBase64(file).then(
      (file) => ask({ type: "read", game, file }, onAnswer),
      () => setStatus(words.unreadable),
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
          <label class="button picker">
            {words.openFile}
            <input
              type="file"
              disabled={busy}
              onChange={({ currentTarget }) => {
                read(currentTarget.files?.[0]);
                currentTarget.value = "";
              }}
            />
          </label>
        </div>
        <p role="status" class="said">
          {status}
        </p>
      </Form>
      {imported && <ImportedList imported={imported} onOpen={onOpen} />}
      <RecentAnalyses games={games} />
    </Page>
  );
}
