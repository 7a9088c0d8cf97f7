/** By seat. The shape tells the seats apart where their colours do not. */
const SHAPES = [
  "M-.25 0a.25.25 0 1 0 .5 0 .25.25 0 1 0-.5 0",
  "M0-.31.31 0 0 .31-.31 0Z",
  "M0-.31.3.22H-.3Z",
  "M-.23-.23.23.23M.23-.23-.23.23",
];

/** Drawn round the origin. */
export function Dot({ seat }: { seat: number }) {
  return <path class="nib" data-pen={seat} d={SHAPES[seat - 1]} />;
}

export function DotIcon({ seat }: { seat: number }) {
  return (
    <svg class="dot-icon" viewBox="-0.4 -0.4 0.8 0.8" aria-hidden="true">
      <Dot seat={seat} />
    </svg>
  );
}
