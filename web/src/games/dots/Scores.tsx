import type { Snapshot } from "../../generated/messages";
import { Nameplate } from "../../table/Nameplate";
import { nameOf } from "../../table/seats";
import { DotIcon } from "./Dot";
import { boardOf } from "./reading";
import { words } from "./words";

const KOMI_SEAT = 2;

const komiOf = (table: Snapshot, seat: number) => (seat === KOMI_SEAT ? boardOf(table).komi : 0);

/** Each seat's pen, name and captures. */
export function Scores({ table }: { table: Snapshot }) {
  return (
    <div class="rivals" data-seats={table.seats.length}>
      {boardOf(table).score.map((score, index) => (
        <Nameplate key={index} table={table} seat={index + 1}>
          <DotIcon seat={index + 1} />
          <span class="captures" data-pen={index + 1}>
            <strong key={score}>{score}</strong>
            {words.komi(komiOf(table, index + 1))}
          </span>
        </Nameplate>
      ))}
    </div>
  );
}

/** The sums of a Polish count. */
export function FinalCount({ table }: { table: Snapshot }) {
  const { count } = boardOf(table);
  return (
    <ul class="final-count" aria-label={words.finalCount}>
      {count?.dots.map((dots, index) => (
        <li key={index}>
          <DotIcon seat={index + 1} />
          <b>{nameOf(table, index + 1)}</b>
          {words.sum(dots, count.free[index] ?? 0, komiOf(table, index + 1))}
        </li>
      ))}
    </ul>
  );
}
