// The level that suits this browser's player, for each family of games, going by their results.
import { clamp } from "../clamp";
import { familyOf } from "../games/registry";
import type { CatalogGame } from "../generated/messages";
import { range } from "../range";
import { getStored, setStored } from "../stored";

/** From the weakest. */
export const LEVELS = [...range(7).map((index) => `level${index + 1}`), "master"];

/** Two such steps in one direction change the suggestion. */
const SMALL_STEP = 0.34;

const bounded = (skill: number) => clamp(skill, 0, LEVELS.length - 1);

/**
 * A skill is an index into `LEVELS`, with a fraction. A win moves it up at once, unless luck plays
 * a large part; it takes two losses to move it down. Beating a lower level says nothing, and
 * neither does losing to a higher.
 */
export function updatedSkill(skill: number, level: number, hasWon: boolean, isLucky: boolean) {
  if (hasWon ? level < Math.round(skill) : level > Math.round(skill)) return skill;
  const from = level === Math.round(skill) ? skill : level;
  if (!hasWon) return bounded(from - SMALL_STEP);
  return bounded(isLucky ? from + SMALL_STEP : level + 1);
}

export const loadSkill = (family: string) => bounded(Number(getStored(`skill.${family}`)) || 0);

export const saveSkill = (family: string, skill: number) =>
  setStored(`skill.${family}`, String(skill));

export const suggestedLevel = (family: string) => LEVELS[Math.round(loadSkill(family))] ?? "";

/** `master` has no rating. */
export const RATED_LEVELS = LEVELS.slice(0, -1);

export const suggestedRatedLevel = (family: string) =>
  RATED_LEVELS[Math.round(loadSkill(family))] ?? RATED_LEVELS.at(-1) ?? "";

export function suggestedPlayer({ family, players }: CatalogGame) {
  const suggested = players.find(({ name }) => name === suggestedLevel(family));
  return (suggested ?? players[0])?.name ?? null;
}

/** The default player for a seat, if it is a person's partner. `people` says by seat where they sit. */
export function partnerAt(game: CatalogGame, people: boolean[], index: number) {
  const isPartner = people.some((it, seat) => it && seat !== index && seat % 2 === index % 2);
  const partner = game.players.find(({ name }) => name === familyOf(game).partner);
  return isPartner ? partner?.name : undefined;
}
