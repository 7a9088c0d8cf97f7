// A rules page is plain data, so that a test can play its diagrams out on the real rules.

export type Ruling = "wins" | "fails" | "allowed" | "forbidden" | "captures" | "misses";

export interface Figure<Scene> {
  scene: Scene;
  /** What it shows, for those who cannot see it. */
  alt: string;
  verdict?: Ruling;
}

export interface Rule<Scene> {
  title: string;
  /** Whole sentences. */
  text: string[];
  /** Cases, a line each. */
  cases?: string[];
  figures: Figure<Scene>[];
}

/** For spreading into a list the items that only some options call for. */
export const when = <Item>(applies: boolean, ...items: Item[]) => (applies ? items : []);

/** Reads `15` or `39x32`. */
export function parseSize(size: string): [number, number] {
  const [width = 0, height = width] = size.split("x").map(Number);
  return [width, height];
}
