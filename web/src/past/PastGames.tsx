import { useState } from "preact/hooks";
import type { Member, PastGame } from "../generated/messages";
import { words as served } from "../i18n/words";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { Page } from "../ui/Page";
import { RemoveButton } from "../ui/RemoveButton";
import { words as common } from "../words";
import { FormatButtons } from "./FormatButtons";
import { words } from "./words";

const memberText = ({ name, bot, stood_in }: Member) =>
  common.member(bot === null ? name : `${name} (${served.player(bot)})`, stood_in);

const teamText = (team: Member[]) => common.team(team.map(memberText));

function outcomeText({ result, side, teams }: PastGame) {
  if (!result) return words.unfinished;
  if (result.winner === null) return common.draw;
  if (side === null) return words.wonBy(teamText(teams[result.winner - 1] ?? []));
  return side === result.winner ? words.won : words.lost;
}

interface LineProps {
  game: PastGame;
  session: Session;
  onDownload: () => void;
}

function Line({ game, session, onDownload }: LineProps) {
  const { id, title, teams, started, current, result, plies, removal } = game;
  const named = teams.filter((names) => names.length > 0).map(teamText);
  return (
    <li>
      <div>
        <p>
          <b>{title}</b> · {words.teams(named)}
        </p>
        <p class="aside">
          {outcomeText(game)} · {words.when(started)}
        </p>
      </div>
      <div class="buttons">
        {current && !result && (
          <a class="button gold" href={hrefs.table(id.table)}>
            {words.resume}
          </a>
        )}
        {plies > 0 && (
          <>
            <a class="button" href={hrefs.replay(id)}>
              {words.replay}
            </a>
            <IconButton icon="download" label={words.download} onClick={onDownload} />
          </>
        )}
        {removal && (
          <RemoveButton
            title={words.removeTitle}
            warning={words.removeWarning(removal)}
            lapsed={session.busy}
            onRemove={() => session.send({ type: "remove", game: id })}
          />
        )}
      </div>
    </li>
  );
}

export function PastGames({ session }: { session: Session }) {
  const { history, send } = session;
  const [wanted, setWanted] = useState<PastGame | null>(null);
  const next = history?.next ?? null;
  return (
    <Page title={common.pastGames}>
      {history && (
        <section class="card-panel">
          <p class="aside">{history.games.length > 0 ? words.whose : words.none}</p>
          <ul class="lines">
            {history.games.map((game) => (
              <Line
                key={hrefs.replay(game.id)}
                game={game}
                session={session}
                onDownload={() => setWanted(game)}
              />
            ))}
          </ul>
          {next !== null && (
            <button class="button" onClick={() => send({ type: "history", skip: next })}>
              {words.more}
            </button>
          )}
        </section>
      )}
      {wanted && (
        <Dialog title={words.download} onClose={() => setWanted(null)}>
          <FormatButtons
            formats={wanted.formats}
            onPick={(format) => {
              send({ type: "download", game: wanted.id, format });
              setWanted(null);
            }}
          />
        </Dialog>
      )}
    </Page>
  );
}
