import { Checkerboard } from "../../games/draughts/Checkerboard";
import { DiscAt } from "../../games/draughts/Disc";
import { pieceOn } from "../../games/draughts/selectors";
import { Arrow } from "../../games/draughts/MovePath";
import { coordsOf } from "../../games/draughts/squares";
import { Diagram } from "../Diagram";
import { sizeOf } from "../picture";
import { RuleList, type PageProps } from "../RuleList";
import { rulesOf, boardSize } from "./rules";
import { layOut, type Scene } from "./scene";

function SceneDiagram({ scene, size, skin }: { scene: Scene; size: number; skin: string }) {
  const { layout, corner, pieces, path } = layOut(scene, size);
  const { width, height } = sizeOf(scene.picture);
  const frame = scene.atFarRow ? 0.3 : 0;
  const disc = (square: number, mark: string) => (
    <DiscAt key={square} piece={pieceOn(mark, 1)} at={coordsOf(square, layout)} />
  );
  return (
    <Diagram skin={skin} view={[corner.x, corner.y - frame, width, height + frame]}>
      <Checkerboard layout={layout} />
      <Arrow layout={layout} path={path} />
      {pieces.map(({ square, mark }) => disc(square, mark))}
      {scene.crowned && disc(path.at(-1) ?? 0, "W")}
    </Diagram>
  );
}

export function RulesPage({ name, options }: PageProps) {
  return (
    <RuleList
      rules={rulesOf(options)}
      draw={(scene) => <SceneDiagram scene={scene} size={boardSize(options)} skin={name} />}
    />
  );
}
