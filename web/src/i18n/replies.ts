// Translates the server's prose as it arrives, so that no component need know that it was English.
import type { Answer, GameCard, OptionCard, Reply } from "../generated/messages";
import { words } from "./words";

const retitled = <Thing extends { title: string }>(thing: Thing) => ({
  ...thing,
  title: words.title(thing.title),
});

function gameCard(game: GameCard): GameCard {
  const { family, title, summary, options, players } = game;
  const option = (it: OptionCard) => ({
    ...it,
    about: words.optionAbout(family, it.name, it.about),
  });
  return {
    ...retitled(game),
    summary: words.summary(title, summary),
    options: options.map(option),
    players: players.map((it) => ({
      ...it,
      about: words.playerAbout(family, it.name, it.about),
      options: it.options.map(option),
    })),
  };
}

export function translated(reply: Reply): Reply {
  switch (reply.type) {
    case "catalog":
      return { ...reply, games: reply.games.map(gameCard) };
    case "table":
      return { ...reply, table: retitled(reply.table) };
    case "lobby":
      return { ...reply, rooms: reply.rooms.map(retitled) };
    case "history":
      return { ...reply, games: reply.games.map(retitled) };
    case "replay":
      return { ...reply, film: { ...reply.film, table: retitled(reply.film.table) } };
    default:
      return reply;
  }
}

export function translatedAnswer(answer: Answer): Answer {
  switch (answer.type) {
    case "position":
      return { ...answer, table: retitled(answer.table) };
    case "games":
      return { ...answer, games: answer.games.map(retitled) };
    default:
      return answer;
  }
}
