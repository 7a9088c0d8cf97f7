import { useId } from "preact/hooks";

/** By seat: the slant of its shading. */
const HATCH_ANGLES = [45, -45, 90, 0];

interface Props {
  seat: number;
  chain: string[];
  class: string;
}

/** A closed chain, outlined and shaded with its seat's pen. */
export function Chain({ seat, chain, class: kind }: Props) {
  const shading = useId();
  const points = chain.join(" ");
  return (
    <g class={`loop ${kind}`} data-pen={seat}>
      <pattern
        id={shading}
        width={0.236}
        height={1}
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${HATCH_ANGLES[seat - 1] ?? 0})`}
      >
        <rect width={0.05} height={1} />
      </pattern>
      <polygon class="shading" points={points} fill={`url(#${shading})`} />
      <polygon class="outline" points={points} />
    </g>
  );
}
