import { clamp } from "../clamp";
import { familyOf } from "../games/registry";
import type { Advice, Snapshot } from "../generated/messages";
import { teamOf } from "../table/seats";
import { words } from "./words";

const MOVES_SHOWN = 6;

/** An estimate never shows as 0% or 100%. */
const belowCertainty = (value: number) => clamp(value, 0.01, 0.99);

/** Both sides' win chances. */
export function EvalGauge({ table, chance }: { table: Snapshot; chance: number | null }) {
  return (
    <div class="chances" style={{ "--share": `${100 * (chance ?? 0.5)}%` }}>
      {[1, 2].map((side) => (
        <p key={side}>
          <span>{teamOf(table, side)}</span>
          <b>
            {chance === null
              ? "…"
              : words.percent(belowCertainty(side === 1 ? chance : 1 - chance))}
          </b>
        </p>
      ))}
    </div>
  );
}

interface Props {
  table: Snapshot;
  advice: Advice | null;
  onPlay: (move: string) => void;
  /** Called with the rank of the hovered line. */
  onPoint: (rank: number) => void;
}

/** The engine's principal variations (MultiPV), each with the mover's win chance. */
export function PvLines({ table, advice, onPlay, onPoint }: Props) {
  const { Move, Inference } = familyOf(table);
  const why = advice?.why ?? null;
  return (
    <>
      <ol class="best-lines" aria-label={words.bestLines} onMouseLeave={() => onPoint(0)}>
        {advice?.lines.map(({ moves, value, probability, proven }, rank) => (
          <li key={rank}>
            <button onClick={() => moves[0] && onPlay(moves[0])} onMouseEnter={() => onPoint(rank)}>
              <b>{proven ? words.proven(value) : words.percent(belowCertainty(value))}</b>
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
