import { clamp } from "../clamp";
import { familyOf } from "../games/registry";
import type { Advice, Snapshot } from "../generated/messages";
import { teamOf } from "../table/seats";
import { classes } from "../ui/classes";
import { words } from "./words";

const MOVES_SHOWN = 6;

/** An estimate never shows as 0% or 100%. */
export const belowCertainty = (value: number) => clamp(value, 0.01, 0.99);

interface GaugeProps extends Pick<Advice, "chance" | "lead"> {
  table: Snapshot;
}

/** Both sides' win chances, and the lead of the one that is expected to have it. */
export function EvalGauge({ table, chance, lead }: GaugeProps) {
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
          {lead !== null && lead >= 0 === (side === 1) && (
            <data value={lead} title={words.expectedLead}>
              {words.lead(Math.abs(lead))}
            </data>
          )}
        </p>
      ))}
    </div>
  );
}

export function MoveLine({ table, moves }: { table: Snapshot; moves: string[] }) {
  const { Move } = familyOf(table);
  return (
    <span>
      {moves.map((move, index) => (
        <span key={index}>
          <Move move={move} table={table} />{" "}
        </span>
      ))}
    </span>
  );
}

interface Props {
  table: Snapshot;
  advice: Pick<Advice, "lines" | "why"> | null;
  label?: string;
  onPlay: (move: string) => void;
  /** Called with the rank of the hovered line. */
  onPoint?: (rank: number) => void;
}

/** The engine's principal variations (MultiPV), each with the mover's win chance. */
export function PvLines({ table, advice, label = words.bestLines, onPlay, onPoint }: Props) {
  const { Inference } = familyOf(table);
  const isWhole = (rank: number) => rank === 0 && advice?.lines[0]?.proven === true;
  const why = advice?.why ?? null;
  return (
    <>
      <ol class="best-lines" aria-label={label} onMouseLeave={() => onPoint?.(0)}>
        {advice?.lines.map(({ moves, value, lead, probability, proven, plies }, rank) => (
          <li key={rank} class={classes("", { whole: isWhole(rank) })}>
            <button
              onClick={() => moves[0] && onPlay(moves[0])}
              onMouseEnter={() => onPoint?.(rank)}
            >
              <b>{proven ? words.proven(value) : words.percent(belowCertainty(value))}</b>
              <MoveLine table={table} moves={isWhole(rank) ? moves : moves.slice(0, MOVES_SHOWN)} />
              {plies !== null && value !== 0.5 && <small>{words.plies(plies)}</small>}
              {lead !== null && !proven && <small>{words.lead(lead)}</small>}
              {probability !== null && <small>{words.often(probability)}</small>}
            </button>
          </li>
        ))}
      </ol>
      {Inference && why !== null && <Inference why={why} table={table} />}
    </>
  );
}
