import { clamp } from "../clamp";
import { familyOf } from "../games/registry";
import type { Advice, Snapshot } from "../generated/messages";
import { teamOf } from "../table/seats";
import { words } from "./words";

const MOVES_SHOWN = 6;

/** An estimate is not rounded into a certainty. */
const unsure = (value: number) => clamp(value, 0.01, 0.99);

/** Both sides' win chances. */
export function Gauge({ table, chance }: { table: Snapshot; chance: number | null }) {
  return (
    <div class="chances" style={{ "--share": `${100 * (chance ?? 0.5)}%` }}>
      {[1, 2].map((side) => (
        <p key={side}>
          <span>{teamOf(table, side)}</span>
          <b>{chance === null ? "…" : words.percent(unsure(side === 1 ? chance : 1 - chance))}</b>
        </p>
      ))}
    </div>
  );
}

interface Props {
  table: Snapshot;
  advice: Advice | null;
  onPlay: (move: string) => void;
  /** Told of the line that is pointed at, by its rank. */
  onPoint: (rank: number) => void;
}

/** The engine's best lines, each with the mover's win chance. */
export function Lines({ table, advice, onPlay, onPoint }: Props) {
  const { Move, Inference } = familyOf(table);
  const why = advice?.why ?? null;
  return (
    <>
      <ol class="best-lines" aria-label={words.bestLines} onMouseLeave={() => onPoint(0)}>
        {advice?.lines.map(({ moves, value, probability, proven }, rank) => (
          <li key={rank}>
            <button onClick={() => moves[0] && onPlay(moves[0])} onMouseEnter={() => onPoint(rank)}>
              <b>{proven ? words.proven(value) : words.percent(unsure(value))}</b>
              <span>
                {moves.slice(0, MOVES_SHOWN).map((move, index) => (
                  <span key={index}>
                    <Move move={move} table={table} />{" "}
                  </span>
                ))}
              </span>
              {probability !== null && <small>{words.often(probability)}</small>}
            </button>
          </li>
        ))}
      </ol>
      {Inference && why !== null && <Inference why={why} table={table} />}
    </>
  );
}
