import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { SideSummary, Snapshot } from "../generated/messages";
import { moveNumber } from "../numbering";
import { teamOf } from "../table/seats";
import { Button } from "../ui/Button";
import { GLYPHS, type BadMove } from "./badMoves";
import { EvalGraph } from "./EvalGraph";
import type { ReviewResult } from "./useReview";
import { words } from "./words";
import "./review.css";

interface Props extends ReviewResult {
  table: Snapshot;
  badMoves: BadMove[];
  plies: number;
  ply: number | null;
  /** The side whose chance is drawn, and whose bad moves are listed first. */
  side: number;
  onSeek: (ply: number) => void;
  onRetry: (badMove: BadMove) => void;
}

function ReviewSummary({ inaccuracies, mistakes, blunders, luck }: SideSummary) {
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

/** The better move shows only while the board is at this ply, so that the list spoils no retry. */
function BadMoveRow(props: Props & { badMove: BadMove }) {
  const { badMove, table, ply, accounts, onSeek, onRetry } = props;
  const { Move } = familyOf(table);
  const [better, isHere] = [badMove.better[0], ply === badMove.ply];
  return (
    <li aria-current={isHere}>
      <button class="slip" onClick={onBoard(() => onSeek(badMove.ply))}>
        <b class={`glyph ${badMove.fault}`} aria-hidden="true">
          {GLYPHS[badMove.fault]}
        </b>
        <span>
          <small>{moveNumber(table, badMove.ply).label}</small>{" "}
          <Move move={badMove.move} table={table} />
          <small class="cost">{words.badMove(badMove)}</small>
          {isHere && better && (
            <strong>
              {words.better} <Move move={better} table={table} />
            </strong>
          )}
        </span>
      </button>
      <Button label={words.retry} disabled={!accounts} onClick={onBoard(() => onRetry(badMove))} />
    </li>
  );
}

export function ReviewPanel(props: Props) {
  const { table, notes, accounts, badMoves, plies, ply, onSeek } = props;
  const [chosen, choose] = useState(props.side);
  const account = accounts?.find(({ side }) => side === chosen) ?? accounts?.[0];
  const side = account?.side ?? chosen;
  const hasTwoSides = table.seats.every((seat) => seat.side <= 2);
  const drawn = hasTwoSides ? side : 1;
  const lead = notes.find((note) => note.ply === ply)?.lead;
  const own = badMoves.filter((badMove) => badMove.side === side);
  return (
    <section class="review" aria-label={words.review} aria-busy={!accounts}>
      <h2>{words.graph(teamOf(table, drawn))}</h2>
      <EvalGraph
        {...{ notes, plies, ply, onSeek }}
        badMoves={own}
        flipped={drawn === 2}
        label={words.graph(teamOf(table, drawn))}
      />
      {lead !== undefined && <p>{words.lead(drawn === 2 ? -lead : lead)}</p>}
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
      {account && <ReviewSummary {...account} />}
      {accounts?.length === 0 && <p class="aside">{words.unjudged}</p>}
      <ol class="slips">
        {own.map((badMove) => (
          <BadMoveRow key={badMove.ply} badMove={badMove} {...props} />
        ))}
      </ol>
    </section>
  );
}
