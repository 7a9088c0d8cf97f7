import { ErrorBar } from "../../charts/marks";
import { xPercent, niceScale } from "../../charts/scale";
import { signed, withError } from "../format";
import { Panel } from "../Panel";
import type { Ranked } from "../players";
import { words } from "../words";
import { RowChart } from "./layouts";

const intervalOf = ({ rating, rating_error }: Ranked) =>
  [-1, 1].map((sign) => rating + sign * (rating_error ?? 0));

export function RatingChart({ players }: { players: Ranked[] }) {
  const scale = niceScale([-1, 1, ...players.flatMap(intervalOf)], 1);
  const mark = (player: Ranked) => (
    <>
      <ErrorBar scale={scale} ends={intervalOf(player)} />
      <circle class="dot" cx={xPercent(scale, player.rating)} cy="50%" r={5} />
    </>
  );
  return (
    <Panel title={words.ratings} note={words.ratingsNote}>
      <RowChart
        players={players}
        scale={scale}
        label={words.elo}
        figure={({ rating, rating_error }) => withError(signed(rating), rating_error)}
        mark={mark}
      />
    </Panel>
  );
}
