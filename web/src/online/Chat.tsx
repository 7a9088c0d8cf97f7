import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Action, ChatLine, Snapshot } from "../generated/messages";
import { ownName } from "../session/identity";
import { localSeats } from "../table/seats";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { NameField } from "../ui/NameField";
import { words as common } from "../words";
import { words } from "./words";

const MAX_MESSAGE_LENGTH = 200;

interface Props {
  table: Snapshot;
  lines: ChatLine[];
  act: (action: Action) => void;
}

function Message({ name, seated, member, text }: ChatLine) {
  const marks = [!member && common.guest, !seated && words.spectator].filter(Boolean).join(", ");
  return (
    <>
      <b>{name}</b>
      {marks && <small> ({marks})</small>}: {text}
    </>
  );
}

export function Chat({ table, lines, act }: Props) {
  const [text, setText] = useState("");
  const [[heard, isNamed]] = useState([lines.at(-1)?.number, ownName() !== ""] as const);
  const [seat] = localSeats(table);
  const latest = lines.at(-1);
  const say = (text: string) => act({ type: "say", name: ownName(), text });

  function send() {
    if (text.trim() !== "") say(text);
    setText("");
  }

  return (
    <section class="chat" aria-label={words.chat}>
      <h2>{words.chat}</h2>
      <div class="scroll" tabIndex={0}>
        <div role="log">
          {lines.map((line) => (
            <p key={line.number}>
              <Message {...line} />
            </p>
          ))}
        </div>
      </div>
      <Form class="talk" onSubmit={send}>
        {!seat && !isNamed && !table.room?.waiting && <NameField />}
        <div class="phrases">
          {(familyOf(table).phrases ?? words.phrases).map((phrase) => (
            <Button
              key={phrase}
              type="button"
              label={phrase}
              onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && say(phrase)}
            />
          ))}
        </div>
        <div class="inline">
          <input
            type="text"
            aria-label={words.message}
            placeholder={words.message}
            autocomplete="off"
            enterkeyhint="send"
            maxLength={MAX_MESSAGE_LENGTH}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <button class="button" aria-label={words.send}>
            <Icon name="send" />
          </button>
        </div>
      </Form>
      {latest && latest.number !== heard && latest.name !== (seat?.name ?? ownName()) && (
        <p key={latest.number} class="overheard" aria-hidden="true">
          <Message {...latest} />
        </p>
      )}
    </section>
  );
}
