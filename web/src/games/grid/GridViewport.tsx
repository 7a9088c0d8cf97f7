import type { ComponentChildren } from "preact";
import type { Size } from "../../ui/zoom/camera";
import { Viewport } from "../../ui/zoom/Viewport";
import { Drawings } from "../Drawings";
import { EngineShapes } from "./EngineShapes";
import { AtPoint } from "./AtPoint";
import { BORDER, parsePoint } from "./points";
import { placeOf, TopRowContext, usePlace } from "./rows";
import type { Aim } from "./useAim";
import { words } from "./words";

/** Reaches the edges of the board, so that it shows round the finger. */
function Crosshair({ move, size }: { move: string; size: Size }) {
  const { x, y } = usePlace()(parsePoint(move));
  return (
    <AtPoint move={move} class="aim">
      <path d={`M${-x - 0.5} 0h${size.width}M0 ${-y - 0.5}v${size.height}`} />
      <rect x={-0.55} y={-0.55} width={1.1} height={1.1} rx={0.2} />
    </AtPoint>
  );
}

interface Props {
  size: Size;
  aim: Aim;
  hinted: string | null;
  /** The position. */
  children: ComponentChildren;
}

/** A sheet to play on, with the hint and the aim over it. */
export function GridViewport({ size, aim, hinted, children }: Props) {
  return (
    <Viewport
      camera={aim.camera}
      label={words.board(size.width, size.height)}
      keysHelp={words.keys}
      {...aim.handlers}
    >
      <g transform={`translate(${BORDER} ${BORDER})`}>
        <TopRowContext.Provider value={aim.topRow}>
          {children}
          <EngineShapes />
          <Drawings centreOf={(point) => placeOf(aim.topRow, parsePoint(point))} />
          {hinted && (
            <AtPoint move={hinted} class="hinted-point">
              <circle r={0.4} />
            </AtPoint>
          )}
          {aim.aimed && <Crosshair move={aim.aimed} size={size} />}
        </TopRowContext.Provider>
      </g>
    </Viewport>
  );
}
