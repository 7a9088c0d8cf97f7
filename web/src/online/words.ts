// What the page says about playing with people at other screens.
import type { Offer } from "../generated/messages";

const ASKED: Partial<Record<Offer, string>> = {
  undo: "a takeback",
  hint: "hints for everyone",
  stop: "a draw",
  rematch: "a rematch",
};

export const words = {
  openATable: "Open a table",
  openTableOf: (game: string) => `Open a table: ${game}`,
  haveACode: "A friend's code",
  join: "Join",
  watch: "Watch",
  openTables: "In the lobby",
  emptyLobby: "Nobody is here just now. Open a table, and let bots fill it if nobody comes.",
  openSeats: (count: number) => (count === 1 ? "1 open seat" : `${count} open seats`),

  seats: "Seats",
  team: (side: number) => `Team ${side}`,
  you: "you",
  sit: "Sit here",
  sitAt: (seat: number) => `Sit here: seat ${seat}`,
  leave: "Get up",
  startsWhenFull: "The game starts when every seat is taken.",
  startedBy: (name: string) => `${name} starts the game, from miniTruco.`,
  bots: "Rather not wait?",
  startWithBots: "Start with bots",
  startNow: "Start",

  invite: "Invite",
  link: "Link",
  copy: "Copy",
  copied: "Copied",
  code: "Code",
  qrCode: "QR code of the link",
  scan: "Scan it with a phone's camera, or send the link.",
  onlyHere:
    "Only this computer can open the link. For phones and friends, run: folkplay serve --host 0.0.0.0",

  chat: "Chat",
  message: "Message",
  send: "Send",
  phrases: ["Good luck!", "Nice move!", "Oops!", "Your turn", "Good game!", "Thanks!"],
  spectator: "watching",

  asked: (what: Offer, count: string | null) =>
    count === null ? (ASKED[what] ?? "") : `a count (${count})`,
  asks: (name: string, what: string) => `${name} asks for ${what}`,
  awaits: (names: string, what: string) => `Waiting for ${names} to agree to ${what}`,
  declined: (name: string, what: string) => `${name} declined ${what}`,
  agree: "Agree",
  decline: "Decline",

  watching: (others: number) =>
    others > 0 ? `You and ${others} more are watching` : "You are watching",
  spectators: (count: number) => `${count} watching`,
  standInSoon: (name: string, seconds: number) =>
    `${name} has dropped out. A bot stands in after ${seconds} s.`,
  standsIn: (name: string) => `A bot plays for ${name} until they are back.`,
  botMissing: (name: string) => `This server no longer offers the bot that plays ${name}.`,
};
