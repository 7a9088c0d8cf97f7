// What a snapshot says about the people at the table, in words.
import type { SeatState, Snapshot, GameResult } from "../generated/messages";
import { words } from "../words";

export const nameOf = (table: Snapshot, seat: number) => table.seats[seat - 1]?.name ?? "";

export const sideOf = (table: Snapshot, seat: number) => table.seats[seat - 1]?.side ?? seat;

const membersOf = (table: Snapshot, side: number) =>
  table.seats.filter((seat) => seat.side === side);

const hadStandIn = ({ moves, seats }: Snapshot, state: SeatState) =>
  moves.some(({ seat, stand_in }) => stand_in && seats[(seat ?? 0) - 1] === state);

/** You come first, so that a pair reads "You & Bia" wherever they sit. */
export function teamOf(table: Snapshot, side: number, named = (it: SeatState) => it.name) {
  const members = membersOf(table, side).sort((a, b) => Number(b.yours) - Number(a.yours));
  return words.team(members.map(named));
}

/** The seats of the people at this screen. */
export const localSeats = (table: Snapshot) => table.seats.filter(({ yours }) => yours);

export const sidesOf = (table: Snapshot) => [...new Set(table.seats.map(({ side }) => side))];

/** "You" means someone only when one person has the screen to themself. */
export function yourSide(table: Snapshot) {
  const [person, another] = localSeats(table);
  return person && !another ? person.side : null;
}

/** Whether a proposal awaits the answer of someone at this screen. */
export const isAsked = ({ room, seats }: Snapshot) =>
  room?.proposal?.declined_by === null &&
  room.proposal.awaited.some((seat) => seats[seat - 1]?.yours);

export function turnText(table: Snapshot) {
  if (table.result) return "";
  if (table.paused) return words.paused;
  if (table.hinting) return words.seekingHint;
  if (table.stop) {
    const engines = table.seats.flatMap(({ name, player }) => (player === null ? [] : [name]));
    return words.stopOffers[table.stop](engines, words.stop(table.count !== null));
  }
  const isYours = table.seats[(table.viewer ?? 0) - 1]?.yours && yourSide(table) !== null;
  if (table.legal.length > 0 && isYours) return words.yourTurn;
  const due = table.turn.find((seat) => seat === table.viewer) ?? table.turn[0];
  if (due === undefined) return "";
  const seat = table.seats[due - 1];
  const say = seat?.player || seat?.thinking ? words.thinking : words.toPlay;
  return say(nameOf(table, due));
}

/** What a count would give, to follow other words. */
export function forecastText(table: Snapshot, lead: number | null) {
  const winner = table.count?.winner ?? null;
  if (winner === null) return words.wouldDraw;
  return words.wouldWin(winner === yourSide(table) ? null : teamOf(table, winner), lead);
}

export function verdictText(table: Snapshot, { winner }: GameResult) {
  if (winner === null) return words.draw;
  const wasHelped = localSeats(table).some((it) => hadStandIn(table, it));
  if (winner === yourSide(table) && !wasHelped) return words.youWin;
  const team = teamOf(table, winner, (it) => words.member(it.name, hadStandIn(table, it)));
  return words.wins(team, membersOf(table, winner).length);
}

export const reasonText = (table: Snapshot, { reason }: GameResult) =>
  table.resigned === null ? words.reasons[reason] : words.resigned(nameOf(table, table.resigned));

/** The running score over the games at this table. */
export function seriesText(table: Snapshot) {
  const wins = (side: number) => membersOf(table, side)[0]?.wins ?? 0;
  return words.tally(
    sidesOf(table).map((side) => [teamOf(table, side), wins(side)]),
    table.draws,
  );
}

const QUEDA_WINS = 2;

export const isMidQueda = ({ queda }: Snapshot) => queda !== null && !queda.includes(QUEDA_WINS);

/** How the best of three stands, at a table that plays it. */
export function quedaText(table: Snapshot) {
  if (!table.queda) return null;
  const score = table.queda.map((wins, side) => `${teamOf(table, side + 1)} ${wins}`).join(" · ");
  if (isMidQueda(table)) return words.quedaScore(score);
  return `${words.winsQueda(teamOf(table, table.queda.indexOf(QUEDA_WINS) + 1))} · ${score}`;
}
