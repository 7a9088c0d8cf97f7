import { lookOf } from "../../games/gomoku/looks";
import type { Look } from "../../games/gomoku/looks/look";
import { Position } from "../../games/gomoku/Position";
import { classes } from "../../ui/classes";
import { Diagram } from "../Diagram";
import { sizeOf } from "../picture";
import { RuleList, type PageProps } from "../RuleList";
import { rulesOf } from "./rules";
import { layOut, type Scene } from "./scene";

function SceneDiagram({ scene, look }: { scene: Scene; look: Look }) {
  const { corner, board } = layOut(scene);
  const { width, height } = sizeOf(scene.picture);
  const [beyond, rim] = [scene.atEdge ? 0.7 : 0, height === 1 ? 0.1 : 0];
  return (
    <Diagram
      class={classes(look.name, { "one-row": height === 1, "off-the-edge": !scene.atEdge })}
      view={[corner.x - 0.5 - beyond, corner.y - 0.5 - rim, width + beyond, height + 2 * rim]}
    >
      <Position board={board} look={look} />
    </Diagram>
  );
}

export function Page({ name, options }: PageProps) {
  const look = lookOf(name);
  return (
    <RuleList
      rules={rulesOf(options, look.colours)}
      draw={(scene) => <SceneDiagram scene={scene} look={look} />}
    />
  );
}
