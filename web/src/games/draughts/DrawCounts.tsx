import type { DraughtsBoard } from "../../generated/draughts";
import { countsOf } from "./selectors";
import { words } from "./words";

function Count({ rule, tally, share }: { rule: string; tally: string; share: number }) {
  return (
    <li style={{ "--share": `${100 * share}%` }}>
      {rule} <b>{tally}</b>
    </li>
  );
}

/** How near the game is to a draw, by each rule that is counting. */
export function DrawCounts({ board }: { board: DraughtsBoard }) {
  return (
    <ul aria-label={words.drawCounts}>
      {countsOf(board).map(({ rule, plies, limit }) => (
        <Count
          key={rule}
          rule={words.drawRule(rule)}
          tally={words.drawIn(Math.ceil((limit - plies) / 2))}
          share={plies / limit}
        />
      ))}
      {board.occurrences === 2 && (
        <Count rule={words.repetition} tally={words.thirdTime} share={2 / 3} />
      )}
    </ul>
  );
}
