import { useRef } from "preact/hooks";
import { FormButton } from "../club/FormButton";
import type { TournamentAction, TournamentView } from "../generated/messages";
import { hrefs } from "../route";
import { ownName } from "../session/identity";
import type { Session } from "../session/useSession";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { NameField } from "../ui/NameField";
import { useTask } from "../ui/useTask";
import { entryOf, nameOf } from "./Standings";
import { words } from "./words";

export interface PanelProps {
  session: Session;
  view: TournamentView;
  send: (action: TournamentAction) => Promise<unknown>;
}

/** Entering, playing and withdrawing. */
export function OwnEntry({ session, view, send }: PanelProps) {
  const { run, failure } = useTask();
  const partner = useRef<number | null>(null);
  const own = entryOf(view, view.own);
  const isAlone = (own?.players.length ?? 0) < view.team_size;
  const open = view.standings.filter((it) => it !== own && it.players.length < view.team_size);

  async function play() {
    location.hash = hrefs.table((await session.club({ type: "play", id: view.id }, "id")).id);
  }

  return (
    <section class="card-panel">
      {isAlone && (
        <Form
          class="entering"
          onSubmit={() =>
            run(() => send({ type: "enter", name: ownName(), partner: partner.current }))
          }
        >
          {!own && <NameField />}
          <div class="buttons">
            {!own && (
              <Button
                variant="primary"
                label={words.enter}
                onClick={() => (partner.current = null)}
              />
            )}
            {open.map((it) => (
              <Button
                key={it.entry}
                label={words.joinPair(nameOf(it))}
                onClick={() => (partner.current = it.entry)}
              />
            ))}
          </div>
        </Form>
      )}
      <p role="status" class="said">
        {own && !own.is_withdrawn && !view.is_due && !isAlone && words.waiting}
      </p>
      {own && (
        <div class="buttons">
          {view.is_due && (
            <Button variant="gold" icon="resume" label={words.play} onClick={() => run(play)} />
          )}
          {own.is_withdrawn ? (
            <Button
              label={words.rejoin}
              onClick={() => run(() => send({ type: "rejoin", entry: own.entry }))}
            />
          ) : (
            <FormButton
              label={words.withdraw}
              onSubmit={() => send({ type: "withdraw", entry: own.entry })}
            >
              <p>{words.withdrawWarning}</p>
            </FormButton>
          )}
        </div>
      )}
      <Alert text={failure} />
    </section>
  );
}
