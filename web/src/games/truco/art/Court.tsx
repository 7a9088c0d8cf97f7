import type { ComponentChildren } from "preact";

const GOLD = "#e9ad2f";
const SKIN = "#efc398";
const HAIR = "#4a2c1a";
const STRAW = "#d9b25f";
const CREAM = "#fff6e0";

interface Costume {
  behind?: ComponentChildren;
  over: ComponentChildren;
}

const COSTUMES: Record<string, Costume> = {
  K: {
    over: (
      <>
        <path d="M-15 0Q-15 22 0 29 15 22 15 0 11 9 0 6-11 9-15 0Z" fill="#d8d2c6" />
        <path d="M-4 11Q0 14 4 11" fill="none" stroke={HAIR} stroke-width="1.5" />
        <path d="M-16-10-19-32-9-22 0-36 9-22 19-32 16-10Z" fill={GOLD} />
        <circle cy="-17" r="3" fill="currentColor" />
      </>
    ),
  },
  Q: {
    behind: <path d="M-22 22C-27-34 27-34 22 22Z" fill={HAIR} />,
    over: (
      <>
        <path d="M-16 0C-18-24 18-24 16 0Q5-4 0-12-5-4-16 0Z" fill={HAIR} />
        <path d="M-12-17-14-29-6-24 0-33 6-24 14-29 12-17Q0-21-12-17Z" fill={GOLD} />
        <path d="M-4 9Q0 7.5 4 9 0 14-4 9Z" fill="#c22f22" />
        <path d="M-16 9h0M16 9h0" stroke={GOLD} stroke-width="5" />
      </>
    ),
  },
  J: {
    over: (
      <>
        <path d="M-13-13Q-12-31 0-28 12-31 13-13Z" fill={STRAW} />
        <path d="M-13-17H13" stroke="currentColor" stroke-width="4" stroke-linecap="butt" />
        <path d="M-27-16Q0-12 27-16 20-6 0-7-20-6-27-16Z" fill={STRAW} />
        <path d="M0 6Q-6 4-10 10-3 11 0 8 3 11 10 10 6 4 0 6Z" fill={HAIR} />
      </>
    ),
  },
  // The sota, who is a page.
  10: {
    behind: <path d="M-18 12C-24-22 24-22 18 12Z" fill={HAIR} />,
    over: (
      <>
        <path d="M6-22Q14-40 28-36 24-24 8-18Z" fill={GOLD} />
        <path d="M-21-11Q-22-28 2-27 22-26 19-11 0-16-21-11Z" fill="currentColor" />
        <path d="M-4 9Q0 12 4 9" fill="none" stroke={HAIR} stroke-width="1.5" />
      </>
    ),
  },
};

/** The caballo. */
const Horse = () => (
  <g stroke-linecap="round" stroke-linejoin="round">
    <path d="M2-32C26-28 34 4 30 46H14Z" fill={HAIR} />
    <path
      d="M-16 46Q-14 22-2 8-8 8-16 16-28 18-29 6L-12-22-10-36-2-27C20-24 26 10 23 46Z"
      fill="#b9824f"
    />
    <path d="M-17 46Q-15 36-12 29L23 23Q24 34 23 46Z" fill="currentColor" />
    <path d="M-23-2-14 12M-18 5 3-14M-12 29 23 23" fill="none" stroke={GOLD} stroke-width="2.5" />
    <path d="M-10-12h0M-25 8h0" stroke={HAIR} stroke-width="3.5" />
  </g>
);

/** The portrait on a court card, by its printed rank. It is drawn round the middle of the face. */
export function Court({ rank }: { rank: string }) {
  if (rank === "11") return <Horse />;
  const costume = COSTUMES[rank === "12" ? "K" : rank];
  return (
    <g stroke-linecap="round">
      {costume?.behind}
      <path d="M-28 46Q-28 20 0 18 28 20 28 46Z" fill="currentColor" />
      <path d="M-13 20 0 38 13 20 0 14Z" fill={CREAM} />
      <path d="M-14 21 0 39 14 21M-24 42H24" fill="none" stroke={GOLD} stroke-width="2.5" />
      <ellipse rx="15" ry="18" fill={SKIN} />
      <path d="M-9 5h0M9 5h0" stroke="#e79a7c" stroke-width="6" />
      {costume?.over}
      <path d="M-6-1h0M6-1h0" stroke={HAIR} stroke-width="3.2" />
    </g>
  );
}
