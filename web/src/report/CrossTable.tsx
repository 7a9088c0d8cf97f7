import { Panel } from "./Panel";
import type { Ranked } from "./players";
import { words } from "./words";

function PairingCell({ player, other }: { player: Ranked; other: Ranked }) {
  const { points: scored = 0, games: played = 0 } = player.against[other.index] ?? {};
  if (played === 0) return <td />;
  const lead = (2 * scored) / played - 1;
  return (
    <td
      class={lead > 0 ? "ahead" : "behind"}
      style={{ "--lead": Math.abs(lead) }}
      title={words.versus(player.name, other.name)}
    >
      {words.outOf(scored, played)}
    </td>
  );
}

export function CrossTable({ players }: { players: Ranked[] }) {
  return (
    <Panel title={words.crossTable} note={words.crossTableNote} wide>
      <div class="figures cross" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{words.player}</th>
              {players.map(({ index, name }, rank) => (
                <th key={index} title={name}>
                  {rank + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map((player) => (
              <tr key={player.index}>
                <th scope="row">
                  <div class="entrant clipped" title={player.name}>
                    {player.name}
                  </div>
                </th>
                {players.map((other) => (
                  <PairingCell key={other.index} player={player} other={other} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
