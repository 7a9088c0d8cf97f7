// Spec strings, which name a game or a player: `name[:key=value,...]`.
import type { Snapshot } from "./generated/messages";

/** Values of options, by name. */
export type Choices = Record<string, string>;

export function formatSpec(name: string, options: Choices) {
  const pairs = Object.entries(options).map((pair) => pair.join("="));
  return pairs.length > 0 ? `${name}:${pairs.join(",")}` : name;
}

export function parseSpec(spec: string) {
  const [name = "", ...pairs] = spec.split(/[:,]/);
  return { name, options: Object.fromEntries(pairs.map((pair) => pair.split("="))) as Choices };
}

/** The spec of a table's game, under the name that picks its skin. */
export const namedSpec = ({ name, game }: Snapshot) => formatSpec(name, parseSpec(game).options);
