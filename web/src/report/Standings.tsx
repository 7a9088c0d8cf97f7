import { percent, signed, integer, withError } from "./format";
import { Panel } from "./Panel";
import { gamesOf, type Ranked } from "./players";
import { words } from "./words";

const COLUMNS: [string, (player: Ranked) => string][] = [
  [words.elo, (it) => withError(signed(it.rating), it.rating_error)],
  [words.score, (it) => percent(gamesOf(it) > 0 ? it.score : null)],
  [words.games, (it) => integer(gamesOf(it))],
  [words.wins, (it) => integer(it.wins)],
  [words.draws, (it) => integer(it.draws)],
  [words.losses, (it) => integer(it.losses)],
  [words.forfeits, (it) => integer(it.forfeits)],
];

const setupOf = ({ name, player, limits }: Ranked) =>
  [player !== name && player, limits].filter(Boolean).join(" · ");

export function Standings({ players }: { players: Ranked[] }) {
  return (
    <Panel title={words.standings} wide>
      <div class="figures" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{words.player}</th>
              {COLUMNS.map(([label]) => (
                <th key={label}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((player) => (
              <tr key={player.index}>
                <th scope="row">
                  <div class="entrant">
                    {player.name}
                    <small>{setupOf(player)}</small>
                  </div>
                </th>
                {COLUMNS.map(([label, figure]) => (
                  <td key={label}>{figure(player)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
