import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Answer, Entry } from "../generated/messages";
import { freshDraft, toSetup } from "../home/draft";
import { GameOptions } from "../home/OptionFields";
import type { Session } from "../session/useSession";
import type { Choices } from "../spec";
import { recall, remember } from "../stored";
import { SelectField } from "../ui/fields";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { words as common } from "../words";
import { FileList, type Shelf } from "./FileList";
import { hrefOf } from "./link";
import { Recent } from "./Recent";
import { words } from "./words";

const MOST_MB = 4;

interface Props {
  session: Session;
  shelf: Shelf | null;
  onShelf: (shelf: Shelf | null) => void;
  onOpen: (entry: Entry) => void;
}

async function toBase64(file: Blob) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** The ways onto the analysis board. */
export function Opener({ session: { games, ask, busy }, shelf, onShelf, onOpen }: Props) {
  const [name, setName] = useState(recall("analysis.game"));
  const [options, setOptions] = useState<Choices>({});
  const [text, setText] = useState("");
  const [status, setStatus] = useState("");
  const card = games.find((it) => it.name === name) ?? games[0];
  if (!card) return null;
  const { positionHelp } = familyOf(card);
  const { game } = toSetup(card, { ...freshDraft, options }, []);

  function hear(answer: Answer) {
    setStatus(answer.type === "refused" ? words.refused(answer.error) : "");
    if (answer.type !== "games") return;
    const [first, second] = answer.games;
    if (first && !second && answer.faults.length === 0) onOpen(first);
    else onShelf(answer);
  }

  function read(file: Blob | undefined) {
    if (!file) return;
    onShelf(null);
    const isTooLarge = file.size > MOST_MB * 2 ** 20;
    setStatus(isTooLarge ? words.tooLarge(MOST_MB) : words.reading);
    if (isTooLarge) return;
    toBase64(file).then(
      (file) => ask({ type: "read", game, file }, hear),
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
            remember("analysis.game", name);
            setName(name);
            setOptions({});
          }}
        />
        <details class="more-options">
          <summary>{common.options}</summary>
          <GameOptions game={card} choices={options} onChange={setOptions} />
        </details>
        <div class="buttons">
          <a class="button primary" href={hrefOf({ game })}>
            {words.fromTheStart}
          </a>
          <a class="button" href={hrefOf({ game, task: "set-up" })}>
            <Icon name="pen" />
            {words.setUp}
          </a>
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
          <button class="button" disabled={busy}>
            {words.open}
          </button>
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
      {shelf && <FileList shelf={shelf} onOpen={onOpen} />}
      <Recent games={games} />
    </Page>
  );
}
