import type { StoredAnalysis } from "../analysis/state";
import { inLibrary, named, oldestFirst, type Chapter, type Study } from "../library";

export const loadStudies = () =>
  inLibrary(async (library) => {
    const counted = async (study: Study) => ({
      ...study,
      chapters: await library.countFromIndex("chapters", "study", study.id),
    });
    return Promise.all(
      oldestFirst(await library.getAll("studies"))
        .reverse()
        .map(counted),
    );
  });

export const loadStudy = (id: string) =>
  inLibrary(async (library) => ({
    study: await library.get("studies", id),
    chapters: oldestFirst(await library.getAllFromIndex("chapters", "study", id)),
  }));

export const putStudy = (study: Study) => inLibrary((library) => library.put("studies", study));

/** Stores the study with these further chapters, or nothing at all. */
export const addChapters = (study: Study, drafts: Pick<Chapter, "name" | "analysis">[]) =>
  inLibrary(async (library) => {
    const now = Date.now();
    const chapters = drafts.map(({ name, analysis }, index) => ({
      ...named(name),
      ...{ time: now + index / drafts.length, study: study.id, revision: 0, analysis },
    }));
    const transaction = library.transaction(["studies", "chapters"], "readwrite");
    await Promise.all([
      transaction.objectStore("studies").put(study),
      ...chapters.map((chapter) => transaction.objectStore("chapters").add(chapter)),
      transaction.done,
    ]);
    return chapters;
  });

export const removeStudy = (id: string) =>
  inLibrary(async (library) => {
    const transaction = library.transaction(["studies", "chapters"], "readwrite");
    const chapters = transaction.objectStore("chapters");
    const removals = (await chapters.index("study").getAllKeys(id)).map((it) =>
      chapters.delete(it),
    );
    await Promise.all([
      ...removals,
      transaction.objectStore("studies").delete(id),
      transaction.done,
    ]);
  });

export const removeChapter = (id: string) => inLibrary((library) => library.delete("chapters", id));

export const renameChapter = (id: string, name: string) =>
  inLibrary(async (library) => {
    const { store, done } = library.transaction("chapters", "readwrite");
    const chapter = await store.get(id);
    await Promise.all([chapter && store.put({ ...chapter, name }), done]);
  });

/** What a person has made, as against where they are looking. */
const workOf = ({ record, findings }: StoredAnalysis) => JSON.stringify([record, findings]);

/** Saves a chapter's changes. If another tab has changed or removed it, they go into a copy. */
export function chapterSaver(study: Study, opened: Chapter, onCopy: (id: string) => void) {
  let [last, lastText, saving] = [opened, JSON.stringify(opened.analysis), Promise.resolve(true)];

  const store = (analysis: StoredAnalysis) =>
    inLibrary(async (library) => {
      const transaction = library.transaction(["studies", "chapters"], "readwrite");
      const [studies, chapters] = [
        transaction.objectStore("studies"),
        transaction.objectStore("chapters"),
      ];
      const there = await chapters.get(last.id);
      const [isOwn, isChanged] = [
        there?.revision === last.revision,
        workOf(analysis) !== workOf(last.analysis),
      ];
      if (!isOwn && !isChanged) return;
      const revision = last.revision + Number(isChanged);
      last = { ...(there && isOwn ? there : { ...last, ...named(last.name) }), revision, analysis };
      const isStudyGone = !isOwn && !(await studies.getKey(study.id));
      await Promise.all([chapters.put(last), isStudyGone && studies.put(study), transaction.done]);
      if (!isOwn) onCopy(last.id);
    });

  return (analysis: StoredAnalysis) => {
    const text = JSON.stringify(analysis);
    // The tree is changed in place, so what is stored later must be a copy.
    if (text !== lastText)
      saving = store(JSON.parse(text) as StoredAnalysis).then(
        () => true,
        () => false,
      );
    lastText = text;
    return saving;
  };
}
