import { CardArt } from "../../games/truco/art/CardArt";
import { Diagram } from "../Diagram";
import { RuleList, type PageProps } from "../RuleList";
import { rulesOf } from "./rules";
import { kindOf, rowsOf, type Scene } from "./scene";

const WIDTHS = { card: 100, number: 84, sign: 64 };
/** Cards side by side overlap, and leave their corners showing. */
const OVERLAP = 36;
/** The same for all, so that cards are one size throughout. */
const FELT_WIDTH = 480;
const ROW_HEIGHT = 152;
const MARGIN = 14;

/** Where each thing begins, in a row that is centred on 0. */
function spread(row: string[]) {
  let end = 0;
  const placed = row.map((thing, index) => {
    const isFanned = kindOf(thing) === "card" && kindOf(row[index - 1] ?? "") === "card";
    const x = isFanned ? end - OVERLAP : end;
    end = x + WIDTHS[kindOf(thing)];
    return { thing, x };
  });
  return placed.map(({ thing, x }) => ({ thing, x: x - end / 2 }));
}

function Thing({ thing, manilha }: { thing: string; manilha: boolean }) {
  const kind = kindOf(thing);
  if (kind === "card") return <CardArt card={thing} manilha={manilha} />;
  return (
    <g class={`felt-${kind}`} transform={`translate(${WIDTHS[kind] / 2} 70)`}>
      {kind === "number" && <circle r={38} />}
      <text>{thing}</text>
    </g>
  );
}

export function Felt({ scene }: { scene: Scene }) {
  const rows = rowsOf(scene);
  const height = rows.length * ROW_HEIGHT + MARGIN;
  return (
    <Diagram class="baize" view={[-FELT_WIDTH / 2, -MARGIN, FELT_WIDTH, height]}>
      {rows.flatMap((row, y) =>
        spread(row).map(({ thing, x }) => (
          <g key={`${x},${y}`} transform={`translate(${x} ${y * ROW_HEIGHT})`}>
            <Thing thing={thing} manilha={scene.manilhas?.includes(thing) ?? false} />
          </g>
        )),
      )}
    </Diagram>
  );
}

export function RulesPage({ options }: PageProps) {
  return <RuleList rules={rulesOf(options)} draw={(scene) => <Felt scene={scene} />} />;
}
