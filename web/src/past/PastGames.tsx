import { useState } from "preact/hooks";
import type { Member, PastGame } from "../generated/messages";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { Page } from "../ui/Page";
import { words as common } from "../words";
import { words } from "./words";

const teamText = (team: Member[]) =>
  common.team(team.map(({ name, stood_in }) => common.member(name, stood_in)));

function outcomeText({ result, side, teams }: PastGame) {
  if (!result) return words.unfinished;
  if (result.winner === null) return common.draw;
  if (side === null) return words.wonBy(teamText(teams[result.winner - 1] ?? []));
  return side === result.winner ? words.won : words.lost;
}

function Line({ game, onDownload }: { game: PastGame; onDownload: () => void }) {
  const { id, title, teams, started, current, result, plies } = game;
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
      </div>
    </li>
  );
}

export function PastGames({ session: { history, send } }: { session: Session }) {
  const [wanted, setWanted] = useState<PastGame | null>(null);
  const next = history?.next ?? null;
  return (
    <Page title={common.pastGames}>
      {history && (
        <section class="card-panel">
          <p class="aside">{history.games.length > 0 ? words.whose : words.none}</p>
          <ul class="lines">
            {history.games.map((game, index) => (
              <Line key={index} game={game} onDownload={() => setWanted(game)} />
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
          <footer>
            {wanted.formats.map((format) => (
              <button
                key={format}
                class="button"
                aria-label={words.downloadAs(format)}
                onClick={() => {
                  send({ type: "download", game: wanted.id, format });
                  setWanted(null);
                }}
              >
                {format.toUpperCase()}
              </button>
            ))}
          </footer>
        </Dialog>
      )}
    </Page>
  );
}
