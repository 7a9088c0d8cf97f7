import { useState } from "preact/hooks";
import { words as serverWords } from "../i18n/words";
import type { Session } from "../session/useSession";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { useTask } from "../ui/useTask";
import { words as common } from "../words";
import { Account } from "./Account";
import { words } from "./words";

/** All that is shown to someone who is banned, or who has not given a closed club's code. */
export function Gate({ session }: { session: Session }) {
  const [code, setCode] = useState("");
  const { run, failure } = useTask();
  const isBanned = session.me?.barred === "banned";
  return (
    <Page title={common.brand}>
      <Form
        class="card-panel"
        onSubmit={() => run(() => session.club({ type: "admit", code }, "done"))}
      >
        <h2>{serverWords.error({ code: isBanned ? "banned" : "club-closed", arguments: {} })}</h2>
        {!isBanned && (
          <div class="inline">
            <TextField label={words.joinCode} value={code} required onChange={setCode} />
            <Button variant="primary" label={words.enter} />
          </div>
        )}
        <Alert text={failure} />
      </Form>
      <Account session={session} />
    </Page>
  );
}
