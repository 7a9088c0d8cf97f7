import { useEffect, useState } from "preact/hooks";
import { openingOf, type Opening } from "./analysis/link";
import type { GameId } from "./generated/messages";

export type Route =
  | { page: "home" | "lobby" | "games" | "results" }
  | { page: "table"; id: string }
  | { page: "analysis"; opening: Opening | null }
  | { page: "replay"; game: GameId }
  /** A link may fix the game and the player. */
  | { page: "study"; game: string | null; player: string | null };

export const hrefs = {
  home: "#/",
  lobby: "#/lobby",
  games: "#/games",
  analysis: "#/analysis",
  study: "#/study",
  results: "#/study/results",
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
  if (first === "lobby" || first === "games") return { page: first };
  const given = new URLSearchParams(query);
  if (first === "analysis") return { page: first, opening: openingOf(given) };
  if (first !== "study") return { page: "home" };
  if (second === "results") return { page: "results" };
  return { page: "study", game: given.get("game"), player: given.get("player") };
}

/** What the address bar says. Each navigation gives a new one, as a page may have rewritten its address. */
export function useRoute() {
  const [route, setRoute] = useState(() => routeOf(location.hash));
  useEffect(() => {
    const follow = () => {
      setRoute(routeOf(location.hash));
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
