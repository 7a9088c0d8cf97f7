import type { Skin } from "./skin";
import { paper } from "./paper";
import { planet } from "./planet";
import { wood } from "./wood";
import "./skins.css";

const skins: Record<string, Skin> = { caro: paper, "planete-h": planet };

export const skinOf = (game: string) => skins[game] ?? wood;
