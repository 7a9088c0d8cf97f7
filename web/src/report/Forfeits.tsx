import { Panel } from "./Panel";
import type { Ranked } from "./players";
import { words } from "./words";

export function Forfeits({ players }: { players: Ranked[] }) {
  const faulty = players.filter(({ forfeits }) => forfeits > 0);
  if (faulty.length === 0) return null;
  return (
    <Panel title={words.forfeits} note={words.forfeitsNote} wide>
      <ul class="forfeits">
        {faulty.map(({ index, name, forfeits, first_forfeit }) => (
          <li key={index}>
            <b>{name}</b> <small>{words.gameCount(forfeits)}</small>
            <p>{first_forfeit}</p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
