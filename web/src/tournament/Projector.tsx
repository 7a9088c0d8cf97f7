import type { TournamentView } from "../generated/messages";
import { QrCode } from "../online/Invitation";
import { shareUrl } from "../online/links";
import { range } from "../range";
import { hrefs } from "../route";
import { BackLink } from "../ui/Page";
import { words as common } from "../words";
import { Round } from "./Round";
import { Standings } from "./Standings";
import { words } from "./words";

const MOST_ROWS = 24;
const LEAST_ROWS = 12;

/** The standings and the latest round, sized to fill one screen. */
export function Projector({ view, address }: { view: TournamentView; address: string | null }) {
  const { id, setup, standings, rounds, is_over } = view;
  const { href, isLocal } = shareUrl(hrefs.tournament(id), location.href, address);
  const columns = Math.ceil(
    standings.length / Math.max(MOST_ROWS, 3 * Math.sqrt(standings.length)),
  );
  const rows = Math.ceil(standings.length / Math.max(columns, 1));
  const lines = Math.max(rows, (rounds.at(-1)?.pairings.length ?? 0) + 1, LEAST_ROWS);
  return (
    <main class="projector" style={{ "--lines": lines, "--columns": columns + 1 }}>
      <header>
        <BackLink href={hrefs.tournament(id)} label={common.toTournament} />
        <h1>{setup.name}</h1>
        {is_over && <p>{words.over}</p>}
        {!isLocal && !is_over && <QrCode text={href} />}
      </header>
      {range(columns).map((column) => (
        <Standings
          key={column}
          view={view}
          rows={standings.slice(column * rows, (column + 1) * rows)}
        />
      ))}
      {rounds.length > 0 && (
        <section>
          <h2>{words.round(rounds.length)}</h2>
          <Round view={view} round={rounds.length - 1} />
        </section>
      )}
    </main>
  );
}
