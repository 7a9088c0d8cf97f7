// A study as a file: one `json` record a line, named by the tags that lichess uses.
import { askOnce } from "../analysis/files";
import { exported, fromRecord, fromStored, toStored } from "../analysis/state";
import { valuesOf } from "../analysis/tags";
import type { GameRecord } from "../analysis/tree";
import { words as analysisWords } from "../analysis/words";
import type { ImportedGame, Note } from "../generated/messages";
import { named, type Chapter, type Study } from "../library";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { saveFile } from "../ui/saveFile";
import { addChapters } from "./storage";
import { words } from "./words";

const [STUDY, CHAPTER] = ["StudyName", "ChapterName"];
const MAX_IMPORTED = 1000;
/** A server limits both how long queries are and how often they come. */
const QUERY_LENGTH = 500_000;

const tagsOf = ({ record }: ImportedGame) => (record as GameRecord).tags ?? [];

const studyName = ([first]: ImportedGame[]) => first && valuesOf(tagsOf(first), [STUDY])[0];

export const isStudy = (games: ImportedGame[]) => studyName(games) !== undefined;

function chapterOf(game: ImportedGame) {
  const [{ title, players }, tags] = [game, tagsOf(game)];
  const [first, second] = players;
  const own = tags.filter(({ name }) => name !== STUDY && name !== CHAPTER);
  const record = { ...(game.record as GameRecord), tags: own };
  return {
    name:
      valuesOf(tags, [CHAPTER])[0] ??
      (first && second ? analysisWords.versus(first, second) : title),
    analysis: toStored(fromRecord(record, players)),
  };
}

/** Makes a new study of these games, and goes to it. */
export async function importStudy(games: ImportedGame[]) {
  if (games.length > MAX_IMPORTED) throw new Error(words.tooMany(MAX_IMPORTED));
  const study = named([studyName(games), games[0]?.event].find(Boolean) ?? words.newStudy);
  await addChapters(study, games.map(chapterOf));
  location.hash = hrefs.studies(study.id);
}

export async function exportStudy(session: Session, study: Study, chapters: Chapter[]) {
  const left = chapters.map(({ name, analysis }): [GameRecord, Note[]] => {
    const { record, notes } = exported(fromStored(analysis));
    const names = [
      { name: STUDY, values: [study.name] },
      { name: CHAPTER, values: [name] },
    ];
    return [{ ...record, tags: [...names, ...(record.tags ?? [])] }, notes];
  });
  let text = "";
  while (left.length > 0) {
    let length = 0;
    const count = left.findIndex((it) => (length += JSON.stringify(it).length) > QUERY_LENGTH);
    const games = left.splice(0, count < 0 ? left.length : Math.max(count, 1));
    text += (await askOnce(session, { type: "write", games, format: "json" }, "file")).text;
  }
  saveFile({ name: `${study.name}.json`, text });
}
