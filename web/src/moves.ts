/** In any game, a move may name its seat when more than one is due to act: `accept@4`. */
export const withoutSeat = (move: string) => move.replace(/@.*/, "");
