import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Account, Snapshot } from "../generated/messages";
import { moveNumber } from "../numbering";
import { teamOf } from "../table/seats";
import { GLYPHS, type Slip } from "./faults";
import { Graph } from "./Graph";
import type { Findings } from "./useReview";
import { words } from "./words";
import "./review.css";

interface Props extends Findings {
  table: Snapshot;
  slips: Slip[];
  plies: number;
  ply: number | null;
  /** The side whose chance is drawn, and whose slips are listed first. */
  side: number;
  onSeek: (ply: number) => void;
  onRetry: (slip: Slip) => void;
}

function Tally({ account: { inaccuracies, mistakes, blunders, luck } }: { account: Account }) {
  return (
    <>
      <p>{words.counts(inaccuracies, mistakes, blunders)}</p>
      {luck && (
        <dl class="luck" aria-label={words.luck}>
          {(["decisions", "deals", "rest"] as const).map((part) => (
            <div key={part}>
              <dt>{words.parts[part]}</dt>
              <dd>{words.points(luck[part])}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

/** On a small screen the board has been scrolled away. */
const onBoard = (act: () => void) => () => {
  act();
  scrollTo(0, 0);
};

/** The better move shows only at the slip's own position, so that the list spoils no second try. */
function SlipLine({ slip, table, ply, accounts, onSeek, onRetry }: Props & { slip: Slip }) {
  const { Move } = familyOf(table);
  const [better, isHere] = [slip.better[0], ply === slip.ply];
  return (
    <li aria-current={isHere}>
      <button class="slip" onClick={onBoard(() => onSeek(slip.ply))}>
        <b class={`glyph ${slip.fault}`} aria-hidden="true">
          {GLYPHS[slip.fault]}
        </b>
        <span>
          <small>{moveNumber(table, slip.ply).label}</small> <Move move={slip.move} table={table} />
          <small class="cost">{words.slip(slip)}</small>
          {isHere && better && (
            <strong>
              {words.better} <Move move={better} table={table} />
            </strong>
          )}
        </span>
      </button>
      <button class="button" disabled={!accounts} onClick={onBoard(() => onRetry(slip))}>
        {words.retry}
      </button>
    </li>
  );
}

export function ReviewPanel(props: Props) {
  const { table, notes, accounts, slips, plies, ply, onSeek } = props;
  const [chosen, choose] = useState(props.side);
  const account = accounts?.find(({ side }) => side === chosen) ?? accounts?.[0];
  const side = account?.side ?? chosen;
  const isDuel = table.seats.every((seat) => seat.side <= 2);
  const drawn = isDuel ? side : 1;
  const own = slips.filter((slip) => slip.side === side);
  return (
    <section class="review" aria-label={words.review} aria-busy={!accounts}>
      <h2>{words.graph(teamOf(table, drawn))}</h2>
      <Graph
        {...{ notes, plies, ply, onSeek }}
        slips={own}
        flipped={drawn === 2}
        label={words.graph(teamOf(table, drawn))}
      />
      {!accounts && <progress aria-label={words.reviewing} value={notes.length} max={plies + 1} />}
      {accounts && accounts.length > 1 && (
        <div class="sides">
          {accounts.map((it) => (
            <button
              key={it.side}
              class="button"
              aria-pressed={it === account}
              onClick={() => choose(it.side)}
            >
              <span>{teamOf(table, it.side)}</span>
            </button>
          ))}
        </div>
      )}
      {account && <Tally account={account} />}
      {accounts?.length === 0 && <p class="aside">{words.unjudged}</p>}
      <ol class="slips">
        {own.map((slip) => (
          <SlipLine key={slip.ply} slip={slip} {...props} />
        ))}
      </ol>
    </section>
  );
}
