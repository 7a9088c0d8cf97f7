import { skinOf } from "../../games/gomoku/skins";
import type { Skin } from "../../games/gomoku/skins/skin";
import { Position } from "../../games/gomoku/Position";
import { classes } from "../../ui/classes";
import { Diagram } from "../Diagram";
import { sizeOf } from "../picture";
import { RuleList, type PageProps } from "../RuleList";
import { rulesOf } from "./rules";
import { layOut, type Scene } from "./scene";

function SceneDiagram({ scene, skin }: { scene: Scene; skin: Skin }) {
  const { corner, board } = layOut(scene);
  const { width, height } = sizeOf(scene.picture);
  const [beyond, rim] = [scene.atEdge ? 0.7 : 0, height === 1 ? 0.1 : 0];
  return (
    <Diagram
      class={classes(skin.name, { "one-row": height === 1, "off-the-edge": !scene.atEdge })}
      view={[corner.x - 0.5 - beyond, corner.y - 0.5 - rim, width + beyond, height + 2 * rim]}
    >
      <Position board={board} skin={skin} />
    </Diagram>
  );
}

export function RulesPage({ name, options }: PageProps) {
  const skin = skinOf(name);
  return (
    <RuleList
      rules={rulesOf(options, skin.colours)}
      draw={(scene) => <SceneDiagram scene={scene} skin={skin} />}
    />
  );
}
