const [OPEN_LEFT, OPEN_RIGHT] = ["M-4.5-3v1.5", "M4.5-3v1.5"];
const [SHUT_LEFT, SHUT_RIGHT] = ["M-7-2h5", "M2-2h5"];
const EYES = OPEN_LEFT + OPEN_RIGHT;
const MOUTH = "M-3 6h6";

/** The lines of each gesture, on a face that is seen from the front. */
const LINES: Record<string, string> = {
  wink: SHUT_LEFT + OPEN_RIGHT + MOUTH,
  "wink-right": SHUT_LEFT + OPEN_RIGHT + MOUTH,
  "wink-left": OPEN_LEFT + SHUT_RIGHT + MOUTH,
  brows: `${EYES}${MOUTH}M-7-6.5q2.5-3 5-1M7-6.5q-2.5-3-5-1`,
  cheek: `${EYES}M-3 6h4M6 3q4 3 0 6`,
  tongue: `${EYES}M-4 5h8M-2 5v3a2 2 0 0 0 4 0V5`,
  shoulder: `${EYES}${MOUTH}M-16 8q1 7 9 6M7 14h9`,
  shoulders: `${EYES}${MOUTH}M-16 8q1 7 9 6M16 8q-1 7-9 6`,
  "mouth-right": `${EYES}M-8 4l5 2`,
  "mouth-left": `${EYES}M8 4 3 6`,
  "mouth-side": `${EYES}M-8 4l5 2`,
  lip: `${EYES}M-4 5h8M-1.5 5v2.5M1.5 5v2.5`,
  kiss: `${EYES}M0 3q3 1.5 0 3 3 1.5 0 3`,
  "open-mouth": `${EYES}M-2.5 6a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0`,
  nose: `${EYES}${MOUTH}M-2 0l2-1.5L2 0M-2 2.5l2-1.5 2 1.5`,
  tilt: EYES + MOUTH,
  "closed-eyes": SHUT_LEFT + SHUT_RIGHT + MOUTH,
};

export function Face({ gesture }: { gesture: string }) {
  return (
    <svg class="face" viewBox="-17 -15 34 32" aria-hidden="true">
      <g transform={gesture === "tilt" ? "rotate(28)" : undefined}>
        <circle r="13" />
        <path d={LINES[gesture]} />
      </g>
    </svg>
  );
}
