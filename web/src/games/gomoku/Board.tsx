import { useEffect, useMemo } from "preact/hooks";
import { Nameplate } from "../../table/Nameplate";
import { turnText } from "../../table/seats";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import type { Size } from "../../ui/zoom/camera";
import { useCamera } from "../../ui/zoom/useCamera";
import { Viewport } from "../../ui/zoom/Viewport";
import { ZoomButtons } from "../../ui/zoom/ZoomButtons";
import type { BoardProps } from "../family";
import { lookOf } from "./looks";
import { BORDER } from "./looks/look";
import { PieceIcon } from "./PieceIcon";
import { boardOf, parsePoint, pointLabel } from "./points";
import { At, Sheet, sheetSize } from "./Sheet";
import { useAim } from "./useAim";
import { words } from "./words";

/** Reaches the edges of the board, so that it shows round the finger. */
function Crosshair({ move, size }: { move: string; size: Size }) {
  const { x, y } = parsePoint(move);
  return (
    <At move={move} class="aim">
      <path d={`M${-x - 0.5} 0h${size.width}M0 ${-y - 0.5}v${size.height}`} />
      <rect x={-0.55} y={-0.55} width={1.1} height={1.1} rx={0.2} />
    </At>
  );
}

export function Board({ table, play }: BoardProps) {
  const board = boardOf(table);
  const look = lookOf(table.name);
  const camera = useCamera(sheetSize(board));
  const { aimed, hovered, refused, onTap, onHover } = useAim({ table, play }, camera);
  const ghost = aimed ?? hovered;
  // Panning redraws this component at every frame; the position need not follow.
  const sheet = useMemo(() => <Sheet board={board} look={look} />, [board, look]);

  const news = table.hint ?? board.last;
  useEffect(() => {
    if (news === null) return;
    const { x, y } = parsePoint(news);
    camera.show({ x: x + BORDER, y: y + BORDER });
  }, [news]);

  function status() {
    if (refused) return words.forbidden(pointLabel(refused, board));
    if (table.hint) return words.hint(pointLabel(table.hint, board));
    return turnText(table);
  }

  return (
    <div class={classes(`gomoku ${look.name}`, { pointing: hovered !== null })}>
      <div class="rivals">
        {[1, 2].map((seat) => (
          <Nameplate key={seat} table={table} seat={seat}>
            <PieceIcon look={look} seat={seat} />
          </Nameplate>
        ))}
      </div>
      <Viewport
        camera={camera}
        label={words.board(board.width, board.height)}
        onTap={onTap}
        onHover={onHover}
      >
        <g transform={`translate(${BORDER} ${BORDER})`}>
          {sheet}
          {table.hint && (
            <At move={table.hint} class="hinted-point">
              <circle r={0.4} />
            </At>
          )}
          {aimed && <Crosshair move={aimed} size={board} />}
          {ghost && (
            <At move={ghost} class="ghost">
              <look.Piece seat={table.turn[0] ?? 1} seed={0} />
            </At>
          )}
        </g>
      </Viewport>
      <div class="board-bar">
        {aimed ? (
          <button class="button primary" onClick={() => play(aimed)}>
            <Icon name="check" />
            {words.confirm(pointLabel(aimed, board))}
          </button>
        ) : (
          <p role="status">{status()}</p>
        )}
        <ZoomButtons camera={camera} />
      </div>
    </div>
  );
}
