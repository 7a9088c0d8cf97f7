import { titleOf } from "../club/titles";
import type { TournamentAction, TournamentView } from "../generated/messages";
import { words as serverWords } from "../i18n/words";
import { Invitation } from "../online/Invitation";
import { words as onlineWords } from "../online/words";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { Alert } from "../ui/Alert";
import { Button, LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { saveFile } from "../ui/saveFile";
import { useTask } from "../ui/useTask";
import { words as common } from "../words";
import { OrganiserPanel } from "./OrganiserPanel";
import { OwnEntry } from "./OwnEntry";
import { Projector } from "./Projector";
import { Round } from "./Round";
import { Standings } from "./Standings";
import { words } from "./words";
import "./tournament.css";

const BACK = { href: hrefs.club, label: common.club };
const EXPORTS = ["standings", "results", "games"] as const;

function Tournament({ session, view }: { session: Session; view: TournamentView }) {
  const { id, setup, rounds, is_over } = view;
  const [setting, exporting] = [useTask(), useTask()];
  const send = (action: TournamentAction) =>
    session.club({ type: "tournament", id, action }, "done");
  const terms = [
    titleOf(session.games, setup.game),
    setup.rounds === null ? words.roundRobin : `${words.swiss} · ${words.rounds}: ${setup.rounds}`,
    setup.best_of_three && words.bestOfThree,
    setup.clock && common.timeControl(setup.clock),
    setup.rated && common.rated,
    is_over && words.over,
  ];
  const hasGames = rounds.some(({ pairings }) => pairings.some((it) => it.tables.length > 0));
  return (
    <Page title={setup.name} back={BACK}>
      <p class="aside">{terms.filter(Boolean).join(" · ")}</p>
      {!is_over && <OwnEntry {...{ session, view, send }} />}
      {!is_over && view.is_organiser && <OrganiserPanel {...{ session, view, send }} />}
      {view.standings.length > 0 && (
        <section class="card-panel">
          <h2>{words.standings}</h2>
          <Standings view={view} />
          <p class="aside">{words.tieBreaks}</p>
        </section>
      )}
      <Alert text={setting.failure} />
      {rounds
        .map((_, round) => (
          <details key={round} class="card-panel round" open={round === rounds.length - 1}>
            <summary>{words.round(round + 1)}</summary>
            <Round
              {...{ view, round }}
              hasLinks
              act={view.is_organiser ? (action) => setting.run(() => send(action)) : undefined}
            />
          </details>
        ))
        .reverse()}
      <section class="card-panel">
        <h2>{onlineWords.invite}</h2>
        <Invitation place={hrefs.tournament(id)} address={session.address} />
        <div class="buttons">
          <LinkButton icon="fit" label={words.projector} href={hrefs.projector(id)} />
          {rounds.length > 0 &&
            EXPORTS.filter((what) => what !== "games" || hasGames).map((what) => (
              <Button
                key={what}
                icon="download"
                label={words.exports[what]}
                onClick={() =>
                  exporting.run(() =>
                    session.club({ type: "export", id, what }, "file").then(saveFile),
                  )
                }
              />
            ))}
        </div>
        <Alert text={exporting.failure} />
      </section>
    </Page>
  );
}

export function TournamentPage({
  session,
  id,
  isProjected,
}: {
  session: Session;
  id: string;
  isProjected: boolean;
}) {
  const view = session.tournament?.id === id ? session.tournament : null;
  if (view)
    return isProjected ? (
      <Projector view={view} address={session.address} />
    ) : (
      <Tournament {...{ session, view }} />
    );
  return session.gone ? (
    <Page title={words.title} back={BACK}>
      <Alert text={serverWords.error({ code: "no-such-tournament", arguments: {} })} />
    </Page>
  ) : null;
}
