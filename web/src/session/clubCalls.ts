import type { ClubAnswer } from "../generated/messages";
import { words as serverWords } from "../i18n/words";
import { words } from "../words";

/** The requests to the club that are waiting for their answers. */
export class ClubCalls {
  #started = 0;
  #waiting = new Map<number, (answer: ClubAnswer | null) => void>();

  start<Type extends ClubAnswer["type"]>(type: Type, send: (number: number) => void) {
    return new Promise<Extract<ClubAnswer, { type: Type }>>((resolve, reject) => {
      this.#waiting.set(++this.#started, (answer) => {
        if (answer?.type === type) resolve(answer as Extract<ClubAnswer, { type: Type }>);
        else
          reject(
            new Error(
              answer?.type === "refused" ? serverWords.error(answer.error) : words.noAnswer,
            ),
          );
      });
      send(this.#started);
    });
  }

  settle(number: number, answer: ClubAnswer | null) {
    this.#waiting.get(number)?.(answer);
    this.#waiting.delete(number);
  }

  failAll() {
    for (const number of this.#waiting.keys()) this.settle(number, null);
  }
}
