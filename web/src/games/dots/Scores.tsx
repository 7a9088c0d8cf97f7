import type { Snapshot } from "../../generated/messages";
import { nameOf } from "../../table/seats";
import { PlayerBar } from "../PlayerBar";
import { DotIcon } from "./Dot";
import { boardOf } from "./selectors";
import { words } from "./words";

const KOMI_SEAT = 2;

const komiOf = (table: Snapshot, seat: number) => (seat === KOMI_SEAT ? boardOf(table).komi : 0);

/** Each seat's pen, name and captures. */
export function Scores({ table }: { table: Snapshot }) {
  const { score } = boardOf(table);
  const badge = (seat: number) => (
    <>
      <DotIcon seat={seat} />
      <span class="captures" data-pen={seat}>
        <strong key={score[seat - 1]}>{score[seat - 1]}</strong>
        {words.komi(komiOf(table, seat))}
      </span>
    </>
  );
  return <PlayerBar table={table} badge={badge} />;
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
