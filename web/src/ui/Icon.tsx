const paths = {
  away: "M12 19h.01M8 15a6 6 0 0 1 8 0M4 10.5a12 12 0 0 1 16 0M5 4l14 16",
  back: "M14.5 5.5 8 12l6.5 6.5",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3ZM12 8V4M9 12.5v2M15 12.5v2",
  chart: "M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14",
  equal: "M6 9h12M6 15h12",
  eye: "M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  first: "M6 5.5v13M17.5 5.5 11 12l6.5 6.5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flip: "M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM5 20 19 4",
  ground: "M12 4v9M4 13h16M7.5 17h9M10.5 21h3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",
  last: "M18 5.5v13M6.5 5.5 13 12l-6.5 6.5",
  loop: "M8 4.5h8l5 7.5-5 7.5H8L3 12ZM8 13l4-4M12 15l4-4",
  minus: "M5 12h14",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  options:
    "M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  pause: "M8 5v14M16 5v14",
  pen: "m4 20 1-5L16 4l4 4L9 19ZM14 6l4 4",
  people:
    "M5.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 19.5c1-6 12-6 13 0M16 5.2a3.5 3.5 0 0 1 0 6.6M18 15.3c2 .7 3.2 2.1 3.5 4.2",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c1-6.5 14-6.5 15 0",
  plus: "M5 12h14M12 5v14",
  rematch: "M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5",
  resign: "M6 21V4c5-3 8 3 13 0v9c-5 3-8-3-13 0",
  resume: "M7 4.5v15L19 12Z",
  send: "M4 4.5 21 12 4 19.5 7 12ZM7 12h6",
  stop: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M9 10h6M9 14h6",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  turn: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
