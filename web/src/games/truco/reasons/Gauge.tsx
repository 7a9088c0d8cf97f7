import { words } from "./words";

const LIMIT = 12;

/** The aggression index, between its two ends. */
export function Gauge({ index }: { index: number }) {
  return (
    <figure class="gauge">
      <figcaption>{words.aggression(index)}</figcaption>
      <div aria-hidden="true">
        <small>{words.passive}</small>
        <span style={{ "--place": `${50 + (50 * index) / LIMIT}%` }} />
        <small>{words.aggressive}</small>
      </div>
    </figure>
  );
}
