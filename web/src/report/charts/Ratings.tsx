import { ErrorBar } from "../../charts/marks";
import { across, scaleOver } from "../../charts/scale";
import { signed, withError } from "../figures";
import { Panel } from "../Panel";
import type { Ranked } from "../players";
import { words } from "../words";
import { Rows } from "./Rows";

const intervalOf = ({ rating, rating_error }: Ranked) =>
  [-1, 1].map((sign) => rating + sign * (rating_error ?? 0));

export function Ratings({ players }: { players: Ranked[] }) {
  const scale = scaleOver([-1, 1, ...players.flatMap(intervalOf)], 1);
  const mark = (player: Ranked) => (
    <>
      <ErrorBar scale={scale} ends={intervalOf(player)} />
      <circle class="dot" cx={across(scale, player.rating)} cy="50%" r={5} />
    </>
  );
  return (
    <Panel title={words.ratings} note={words.ratingsNote}>
      <Rows
        players={players}
        scale={scale}
        label={words.elo}
        figure={({ rating, rating_error }) => withError(signed(rating), rating_error)}
        mark={mark}
      />
    </Panel>
  );
}
