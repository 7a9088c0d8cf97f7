import { useContext, useMemo } from "preact/hooks";
import { ShapesContext } from "../../analysis/shapes";

/** The shades of each pen. One path for each is far lighter than a square for each point. */
const SHADES = 5;
const MAX_OPACITY = 0.4;

function shadesOf(ownership: number[], width: number) {
  const paths = new Map<number, string>();
  ownership.forEach((owner, at) => {
    const shade = Math.sign(owner) * Math.round((SHADES * Math.abs(owner)) / 100);
    const square = `M${(at % width) - 0.5} ${Math.floor(at / width) - 0.5}h1v1h-1Z`;
    if (shade !== 0) paths.set(shade, (paths.get(shade) ?? "") + square);
  });
  return [...paths];
}

/** Shades each point in the pen that the engine expects to own it, the darker the surer. */
export function Ownership({ width }: { width: number }) {
  const { ownership } = useContext(ShapesContext);
  const shades = useMemo(() => shadesOf(ownership ?? [], width), [ownership, width]);
  return (
    <>
      {shades.map(([shade, path]) => (
        <path
          key={shade}
          class="ownership"
          data-pen={shade > 0 ? 1 : 2}
          opacity={(MAX_OPACITY * Math.abs(shade)) / SHADES}
          d={path}
        />
      ))}
    </>
  );
}
