import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDraft } from "../../analysis/draft";
import { EMPTY, Palette, toggled, type Brush } from "../../analysis/Palette";
import { words as spoken } from "../../announce/words";
import { ZoomButtons } from "../../ui/zoom/ZoomButtons";
import type { EditorProps } from "../family";
import { GridViewport } from "./GridViewport";
import { parsePoint } from "./points";
import { useAim } from "./useAim";

interface Props extends EditorProps {
  skin: string;
  countsUpwards?: boolean;
  rows: string[];
  brushes: Brush[];
  /** An index into `brushes`. */
  mover: number;
  name: (point: string) => string;
  draw: (rows: string[]) => ComponentChildren;
  write: (rows: string[], mover: number) => string;
}

export function GridEditor(props: Props) {
  const { table, onChange, skin, countsUpwards, brushes, name, draw, write } = props;
  const [{ rows, mover }, change] = useDraft({ rows: props.rows, mover: props.mover });
  const [brush, setBrush] = useState(brushes[0]?.mark ?? EMPTY);
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const aim = useAim({
    // Even a finished position takes taps here.
    table: { ...table, legal: [EMPTY] },
    size,
    countsUpwards,
    focus: null,
    describe: (_, point) => {
      const { x, y } = parsePoint(point);
      const label = brushes.find(({ mark }) => mark === rows[y]?.[x])?.label;
      return label === undefined ? spoken.empty(name(point)) : spoken.stone(name(point), label);
    },
    choose: (point, certainty) => {
      if (certainty === "rough") return false;
      const { x, y } = parsePoint(point);
      change({ rows: rows.map((row, index) => (index === y ? toggled(row, x, brush) : row)) });
      return true;
    },
  });
  useEffect(() => onChange(write(rows, mover)), [rows, mover]);

  return (
    <>
      <div class={`grid-game editor ${skin}`}>
        <GridViewport size={size} aim={aim} hinted={null}>
          {draw(rows)}
        </GridViewport>
        <div class="board-bar">
          <span />
          <ZoomButtons camera={aim.camera} />
        </div>
      </div>
      <Palette
        {...{ brushes, brush, mover }}
        movers={brushes.map(({ label }) => label)}
        onBrush={setBrush}
        onMover={(mover) => change({ mover })}
        onClear={() => change({ rows: rows.map((row) => EMPTY.repeat(row.length)) })}
      />
    </>
  );
}
