import type { ComponentChildren } from "preact";
import { IconButton } from "../ui/IconButton";
import { words } from "../words";

/** The ply that each key leads to, which may be past an end. */
export const stepKeys = (ply: number, plies: number) =>
  new Map(Object.entries({ Home: 0, ArrowLeft: ply - 1, ArrowRight: ply + 1, End: plies }));

interface Props {
  ply: number;
  plies: number;
  seek: (ply: number) => void;
  /** Between the steps back and the steps on. */
  children?: ComponentChildren;
}

export function StepButtons({ ply, plies, seek, children }: Props) {
  const [isFirst, isLast] = [ply === 0, ply === plies];
  return (
    <div class="controls">
      <IconButton icon="first" label={words.first} off={isFirst} onClick={() => seek(0)} />
      <IconButton icon="back" label={words.previous} off={isFirst} onClick={() => seek(ply - 1)} />
      {children}
      <IconButton icon="next" label={words.next} off={isLast} onClick={() => seek(ply + 1)} />
      <IconButton icon="last" label={words.last} off={isLast} onClick={() => seek(plies)} />
    </div>
  );
}
