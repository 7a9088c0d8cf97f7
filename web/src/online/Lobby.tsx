import { useState } from "preact/hooks";
import { QuickPairing } from "../club/QuickPairing";
import { familyOf } from "../games/registry";
import type { CatalogGame, Listing } from "../generated/messages";
import { SetupDialog } from "../home/SetupDialog";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { parseSpec } from "../spec";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { words as common } from "../words";
import { words } from "./words";

function LobbyRow({ room }: { room: Listing }) {
  const { id, title, names, clock, waiting } = room;
  const open = names.filter((name) => name === null).length;
  const terms = [
    familyOf(room).subtitle(parseSpec(room.game).options),
    clock && common.timeControl(clock),
    room.rated && common.rated,
    open > 0 && words.openSeats(open),
  ];
  return (
    <li>
      <div>
        <p>
          <b>{title}</b> · {names.filter((name) => name !== null).join(", ")}
        </p>
        <p class="aside">{terms.filter(Boolean).join(" · ")}</p>
      </div>
      <a class={classes("button", { primary: waiting })} href={hrefs.table(id)}>
        {waiting ? words.join : words.watch}
      </a>
    </li>
  );
}

export function Lobby({ session }: { session: Session }) {
  const { games, lobby, busy, send } = session;
  const [chosen, setChosen] = useState<CatalogGame | null>(null);
  const [code, setCode] = useState("");
  return (
    <Page title={common.lobby}>
      <QuickPairing session={session} />
      <section class="card-panel">
        <h2>{words.openATable}</h2>
        <div class="buttons">
          {games.map((game) => (
            <Button
              key={game.name}
              label={game.title}
              aria-label={words.openTableOf(game.title)}
              aria-haspopup="dialog"
              onClick={() => setChosen(game)}
            />
          ))}
        </div>
      </section>
      <Form class="card-panel" onSubmit={() => send({ type: "enter", code })}>
        <div class="inline">
          <TextField
            label={words.haveACode}
            value={code}
            inputMode="numeric"
            maxLength={10}
            required
            onChange={setCode}
          />
          <Button variant="primary" label={words.join} disabled={busy} />
        </div>
      </Form>
      <section class="card-panel">
        <h2>{words.openTables}</h2>
        {lobby?.length === 0 ? (
          <p class="aside">{words.emptyLobby}</p>
        ) : (
          <ul class="lines">
            {lobby?.map((room) => (
              <LobbyRow key={room.id} room={room} />
            ))}
          </ul>
        )}
      </section>
      {chosen && (
        <SetupDialog
          game={chosen}
          access="private"
          session={session}
          onClose={() => setChosen(null)}
        />
      )}
    </Page>
  );
}
