import type { Look } from "./look";
import { paper } from "./paper";
import { planet } from "./planet";
import { wood } from "./wood";
import "./looks.css";

const looks: Record<string, Look> = { caro: paper, "planete-h": planet };

export const lookOf = (game: string) => looks[game] ?? wood;
