// Finds a position among many games, by the keys that the host gave their positions.
import type { ImportedGames } from "../analysis/files";

export interface GameIndex {
  /** Every game's keys in a row. A key's two low bits are the index of the side on turn. */
  keys: Uint32Array;
  /** Where each game's keys end. */
  ends: Uint32Array;
  /** The winning side, 0 for a draw, or -1 for no result. */
  winners: Int8Array;
}

/** The mover's. A game that has no result is among the `games` alone. */
export interface Tally {
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export function indexOf({ games, keys }: ImportedGames): GameIndex {
  const texts = keys.map(atob);
  const bytes = new Uint8Array(texts.reduce((sum, text) => sum + text.length, 0));
  let end = 0;
  const ends = Uint32Array.from(texts, (text) => {
    for (let at = 0; at < text.length; at++) bytes[end++] = text.charCodeAt(at);
    return end / 4;
  });
  const winners = Int8Array.from(games, ({ result }) => (result ? (result.winner ?? 0) : -1));
  return { keys: new Uint32Array(bytes.buffer), ends, winners };
}

/** Every place of a position in `keys`, in order. `indexOf` is far faster than a loop of ours. */
function placesOf(keys: Uint32Array, key: number) {
  const places: number[] = [];
  for (const side of [0, 1, 2, 3]) {
    const wanted = ((key & ~3) | side) >>> 0;
    for (let at = keys.indexOf(wanted); at >= 0; at = keys.indexOf(wanted, at + 1)) places.push(at);
  }
  return Uint32Array.from(places).sort();
}

/** The games that reached a position, and their results by the key that they went on to. */
export function explore<Index extends GameIndex>(indexes: Index[], key: number) {
  const visits: { index: Index; game: number; ply: number }[] = [];
  const tallies = new Map<number, Tally>();
  for (const index of indexes) {
    const { keys, ends, winners } = index;
    let [game, start, end] = [-1, 0, 0];
    for (const at of placesOf(keys, key)) {
      // A game counts by its first visit.
      if (at < end) continue;
      while (end <= at) {
        start = end;
        end = ends[++game] ?? Infinity;
      }
      visits.push({ index, game, ply: at - start });
      const keyAt = (place: number) => ((keys[place] ?? 0) & ~3) >>> 0;
      // An opening's choices leave the key as it is.
      let later = at + 1;
      while (later < end && keyAt(later) === keyAt(at)) later++;
      if (later >= end) continue;
      const [mover, next] = [((keys[at] ?? 0) & 3) + 1, keyAt(later)];
      const winner = winners[game] ?? -1;
      const tally = tallies.get(next) ?? { games: 0, wins: 0, draws: 0, losses: 0 };
      tallies.set(next, tally);
      tally.games++;
      if (winner >= 0) tally[winner === 0 ? "draws" : winner === mover ? "wins" : "losses"]++;
    }
  }
  return { visits, tallies };
}
