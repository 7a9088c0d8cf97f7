import { useLayoutEffect, useState } from "preact/hooks";
import { parseAnalysisLink, type AnalysisLink } from "./analysis/link";
import type { GameId } from "./generated/messages";

/** A link may fix the game and the player. */
export interface StudyLink {
  game: string | null;
  player: string | null;
}

/** A study of games, and perhaps one of its chapters. */
export interface StudiesLink {
  study: string;
  chapter: string | null;
}

export type Route =
  | { page: "home" | "lobby" | "games" | "puzzles" | "club" }
  | { page: "profile"; name: string }
  | { page: "tournament"; id: string; isProjected: boolean }
  | { page: "studies"; link: StudiesLink }
  | { page: "table"; id: string }
  | { page: "analysis"; link: AnalysisLink | null }
  | { page: "replay"; game: GameId }
  | ({ page: "study" | "results" } & StudyLink);

function queryOf({ game, player }: Partial<StudyLink>) {
  const query = new URLSearchParams({
    ...(game && { game }),
    ...(player && { player }),
  }).toString();
  return query && `?${query}`;
}

export const hrefs = {
  home: "#/",
  lobby: "#/lobby",
  games: "#/games",
  analysis: "#/analysis",
  puzzles: "#/puzzles",
  club: "#/club",
  profile: (name: string) => `#/club?${new URLSearchParams({ player: name }).toString()}`,
  tournament: (id: string) => `#/tournaments/${id}`,
  projector: (id: string) => `#/tournaments/${id}/projector`,
  studies: (study: string, chapter?: string) => `#/studies/${study}${chapter ? `/${chapter}` : ""}`,
  study: (link: Partial<StudyLink> = {}) => `#/study${queryOf(link)}`,
  results: (link: StudyLink) => `#/study/results${queryOf(link)}`,
  table: (id: string) => `#/t/${id}`,
  replay: ({ table, round }: GameId) => `#/games/${table}/${round}`,
};

export function routeOf(hash: string): Route {
  const [path = "", query] = hash.split(/\?(.*)/);
  const [, first, second, third = ""] = path.split("/");
  if (first === "t" && second) return { page: "table", id: second };
  if (first === "games" && second && /^\d{1,9}$/.test(third)) {
    return { page: "replay", game: { table: second, round: Number(third) } };
  }
  if (first === "lobby" || first === "games" || first === "puzzles") return { page: first };
  if (first === "studies" && second)
    return { page: first, link: { study: second, chapter: third || null } };
  const given = new URLSearchParams(query);
  const name = given.get("player");
  if (first === "club") return name ? { page: "profile", name } : { page: first };
  if (first === "tournaments" && second)
    return { page: "tournament", id: second, isProjected: third === "projector" };
  if (first === "analysis") return { page: first, link: parseAnalysisLink(given) };
  if (first !== "study") return { page: "home" };
  const page = second === "results" ? second : first;
  return { page, game: given.get("game"), player: given.get("player") };
}

/** What the address bar says. Each navigation gives a new one, as a page may have rewritten its address. */
export function useRoute() {
  const [route, setRoute] = useState(() => routeOf(location.hash));
  // At once, or a Back straight after the first render would be missed.
  useLayoutEffect(() => {
    const follow = () => {
      setRoute(routeOf(location.hash));
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
