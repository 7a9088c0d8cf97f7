import { familyOf } from "../games/registry";
import type { CatalogGame } from "../generated/messages";
import { valuesOf } from "../home/draft";
import { parseSpec } from "../spec";

/** A game's title, with its options if they are not the usual ones. */
export function titleOf(games: CatalogGame[], spec: string) {
  const { name, options } = parseSpec(spec);
  const game = games.find((it) => it.name === name);
  if (!game || spec === name) return game?.title ?? spec;
  return `${game.title} · ${familyOf(game).subtitle(valuesOf(game, options))}`;
}
