import { useState } from "preact/hooks";
import type { ClubRequest } from "../generated/messages";
import { keepName, keepSession, LONGEST_NAME, ownName } from "../session/identity";
import type { Session } from "../session/useSession";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { saveFile } from "../ui/saveFile";
import { useTask } from "../ui/useTask";
import { FormButton } from "./FormButton";
import { words } from "./words";

interface Props {
  session: Session;
}

const SHORTEST_PASSWORD = 8;

async function startSession(session: Session, request: ClubRequest) {
  keepSession((await session.club(request, "session")).token);
  session.reconnect();
}

function PasswordField(props: {
  isNew?: boolean;
  label?: string;
  value: string;
  onChange: (value: string) => void;
}) {
  const { isNew, ...field } = props;
  return (
    <TextField
      label={words.password}
      help={isNew ? words.passwordHelp : undefined}
      autocomplete={isNew ? "new-password" : "current-password"}
      minLength={isNew ? SHORTEST_PASSWORD : undefined}
      isSecret
      required
      {...field}
    />
  );
}

function NameAndPassword({ session, type }: Props & { type: "claim" | "sign-in" }) {
  const isNew = type === "claim";
  const [name, setName] = useState(isNew ? ownName : "");
  const [password, setPassword] = useState("");
  return (
    <FormButton
      label={isNew ? words.claim : words.signIn}
      variant={isNew ? "primary" : undefined}
      onSubmit={() => startSession(session, { type, name, password })}
      onClose={() => setPassword("")}
    >
      <TextField
        label={words.name}
        value={name}
        maxLength={LONGEST_NAME}
        autocomplete="username"
        required
        onChange={setName}
      />
      <PasswordField isNew={isNew} value={password} onChange={setPassword} />
      {!isNew && <p class="aside">{words.forgotten}</p>}
    </FormButton>
  );
}

function ChangePassword({ session }: Props) {
  const blank = { old: "", new: "" };
  const [typed, setTyped] = useState(blank);
  return (
    <FormButton
      label={words.changePassword}
      onSubmit={() => startSession(session, { type: "change-password", ...typed })}
      onClose={() => setTyped(blank)}
    >
      <PasswordField value={typed.old} onChange={(old) => setTyped({ ...typed, old })} />
      <PasswordField
        isNew
        label={words.newPassword}
        value={typed.new}
        onChange={(it) => setTyped({ ...typed, new: it })}
      />
    </FormButton>
  );
}

function DeleteData({ session }: Props) {
  const [password, setPassword] = useState("");
  async function remove() {
    await session.club({ type: "delete", password }, "done");
    keepName("");
    session.reconnect();
  }
  return (
    <FormButton label={words.delete} onSubmit={remove} onClose={() => setPassword("")}>
      <p>{words.deleteWarning}</p>
      {session.me?.name && <PasswordField value={password} onChange={setPassword} />}
    </FormButton>
  );
}

export function Account({ session }: Props) {
  const { run, failure } = useTask();
  const { me, club } = session;
  if (!me) return null;
  return (
    <section class="card-panel">
      {me.name !== null && <h2>{words.signedIn(me.name)}</h2>}
      {me.name === null && !me.barred && <p>{words.asGuest}</p>}
      <div class="buttons">
        {me.name === null && !me.barred && <NameAndPassword session={session} type="claim" />}
        {me.name === null && <NameAndPassword session={session} type="sign-in" />}
        {me.name !== null && (
          <Button
            label={words.signOut}
            onClick={() => run(() => club({ type: "sign-out" }, "done"))}
          />
        )}
        {me.name !== null && !me.barred && <ChangePassword session={session} />}
        <Button
          icon="download"
          label={words.download}
          onClick={() => run(() => club({ type: "download" }, "file").then(saveFile))}
        />
        <DeleteData session={session} />
      </div>
      {failure && <Alert text={failure} />}
    </section>
  );
}
