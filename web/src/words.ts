// What the page says outside the boards. Each game keeps its own words beside its board.
import type { Access, Offer, Pace, Reason, StopOffer, TimeControl } from "./generated/messages";

const team = (names: string[]) => names.join(" & ");
const doing = (names: string[], one: string, several: string) =>
  `${team(names)} ${names.length > 1 ? several : one}`;

export const words = {
  brand: "Folkplay",
  pageTitle: (game?: string) => (game ? `${game} · Folkplay` : "Folkplay"),
  tagline: "Games from the schoolyard and the corner bar. Pull up a chair.",
  reconnecting: "The connection is down. Trying again…",
  close: "Close",

  lobby: "Play with friends",
  pastGames: "My games",
  study: "Take part in the study",
  play: "Play",
  gameButton: (label: string, game: string) => `${label}: ${game}`,
  backTo: (game: string) => `Back to your game of ${game}`,
  options: "Options",
  theGame: "The game",
  whoPlays: "Who plays",
  fineTuning: "Fine tuning",
  seat: (seat: number) => `Seat ${seat}`,
  playedBy: "Played by",
  person: "A person",
  openSeat: "Open seat",
  access: "Table",
  accesses: {
    screen: "This screen",
    private: "By invitation",
    public: "In the lobby",
  } satisfies Record<Access, string>,
  accessHelp: {
    screen: "People take turns at this device.",
    private: "Friends join or watch by a link, a QR code or a short code.",
    public: "Anyone on this server may take an open seat, or watch.",
  } satisfies Record<Access, string>,
  clock: "Clock",
  noClock: "No clock",
  timeControl: ({ start_ms, increment_ms }: TimeControl) =>
    `${start_ms / 60_000} min${increment_ms > 0 ? ` + ${increment_ms / 1000} s a move` : ""}`,
  name: "Name",
  yourName: "Your name",
  you: "You",
  player: (seat: number) => `Player ${seat}`,
  thinkingTime: "Engine thinking time",
  seconds: (ms: number) => `${ms / 1000} s a move`,
  pace: "Pace",
  paces: {
    relaxed: "Relaxed",
    normal: "Normal",
    brisk: "Brisk",
    instant: "Instant",
  } satisfies Record<Pace, string>,
  position: "Set-up position",
  start: "Start the game",
  openTable: "Open the table",

  allGames: "All games",
  goneTitle: "There is no such table",
  goneWhy: "The link is mistyped, or everyone left before the game began.",
  offers: {
    undo: "Undo",
    hint: "Hint",
    stop: "Draw",
    resign: "Resign",
    pause: "Pause",
    resume: "Resume",
    rematch: "Rematch",
  } satisfies Record<Offer, string>,
  nextMatch: "Next match",
  count: "Count",
  accept: "Accept",
  decisionOf: (name: string) => `How ${name} decided`,
  confirmResign: (sides: number) => ({
    title: "Resign this game?",
    warning: `It ends now, and ${sides > 2 ? "the leader among the others" : "the other side"} wins.`,
    yes: "Resign",
  }),
  confirmDraw: (offerer: string, other: string) => ({
    title: `${offerer} offers a draw`,
    warning: `${other}, do you accept? The game would end now.`,
    yes: "Accept the draw",
  }),
  confirmCount: (forecast: string, others: string[]) => ({
    title: "Stop and count?",
    warning: `Counted now, ${forecast}.${others.length > 0 ? ` ${team(others)}, do you agree?` : ""}`,
    yes: others.length > 0 ? "Agree to count" : "Offer to count",
  }),
  stopOffers: {
    made: (names, stop) => `${doing(names, "offers", "offer")} a ${stop}`,
    pending: (names, stop) => `${doing(names, "is", "are")} considering a ${stop}…`,
    early: (names, stop) => `${doing(names, "declines", "decline")}: too early for a ${stop}`,
    declined: (names, stop) =>
      `${doing(names, `declines the ${stop}, and plays`, `decline the ${stop}, and play`)} on`,
  } satisfies Record<StopOffer, (names: string[], stop: string) => string>,
  stop: (isCounted: boolean) => (isCounted ? "count" : "draw"),
  wouldWin: (name: string | null, lead: number | null) =>
    `${name ?? "you"} would win${lead === null ? "" : ` by ${lead}`}`,
  wouldDraw: "it would be a draw",
  keepPlaying: "Keep playing",
  history: "History",
  clockOf: (name: string) => `Clock: ${name}`,
  away: "Not connected",
  stoodIn: "A bot is standing in",
  tally: (wins: [string, number][], draws: number) =>
    `Games won: ${wins.map(([name, count]) => `${name} ${count}`).join(" · ")}${draws > 0 ? ` · ${draws} drawn` : ""}`,
  progress: (done: number, goal: number) =>
    done < goal ? `${done} of ${goal} matches played` : `${done} matches played. Thank you!`,
  team,
  yourTurn: "Your turn",
  toPlay: (name: string) => `${name} to play`,
  thinking: (name: string) => `${name} is thinking…`,
  paused: "Paused",
  seekingHint: "Looking for a hint…",
  passTo: (name: string) => `Pass the screen to ${name}`,
  reveal: "Show my cards",
  revealWhen: "Make sure that nobody else is looking.",
  youWin: "You win!",
  wins: (team: string, size: number) => `${team} ${size > 1 ? "win" : "wins"}`,
  draw: "A draw",
  reasons: {
    board: "Good game!",
    resignation: "By resignation",
    time: "On time",
    agreement: "By agreement",
    forfeit: "By forfeit",
  } satisfies Record<Reason, string>,

  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
  ply: "Ply",
  plyOf: (ply: number, plies: number) => `${ply} / ${plies}`,

  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomFit: "Show the whole board",
};

/** Names and messages arrive in lower case, as a terminal wants them. */
export const titled = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
