import { Chain } from "../../games/dots/Chain";
import { Position } from "../../games/dots/Position";
import { AtPoint } from "../../games/grid/AtPoint";
import { classes } from "../../ui/classes";
import { Diagram } from "../Diagram";
import { RuleList, type PageProps } from "../RuleList";
import { rulesOf } from "./rules";
import { layOut, type Scene } from "./scene";

function SceneDiagram({ scene }: { scene: Scene }) {
  const board = layOut(scene);
  return (
    <Diagram
      class={classes("paper", { "off-the-edge": !scene.hasEdge })}
      view={[-0.6, -0.6, board.width + 0.2, board.height + 0.2]}
    >
      <Position board={board} />
      {scene.pool && <Chain seat={1} chain={scene.pool.split(" ")} class="pool" />}
      {scene.loose?.split(" ").map((point) => (
        <AtPoint key={point} move={point} class="loose">
          <circle r={0.45} />
        </AtPoint>
      ))}
    </Diagram>
  );
}

export function RulesPage({ options }: PageProps) {
  return <RuleList rules={rulesOf(options)} draw={(scene) => <SceneDiagram scene={scene} />} />;
}
