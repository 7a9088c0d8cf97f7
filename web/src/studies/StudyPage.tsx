import { useState } from "preact/hooks";
import { Analysis } from "../analysis/Analysis";
import { fromStored, toStored } from "../analysis/state";
import { words as analysisWords } from "../analysis/words";
import type { Chapter, Study } from "../library";
import { hrefs, type StudiesLink } from "../route";
import type { Session } from "../session/useSession";
import { parseSpec } from "../spec";
import { Alert } from "../ui/Alert";
import { Button, LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { RemoveButton } from "../ui/RemoveButton";
import { useLoaded } from "../ui/useLoaded";
import { exportStudy } from "./files";
import { RenameButton } from "./RenameButton";
import { chapterSaver, loadStudy, putStudy, removeChapter, renameChapter } from "./storage";
import { words } from "./words";

function ChapterBoard({
  session,
  study,
  chapter,
}: {
  session: Session;
  study: Study;
  chapter: Chapter;
}) {
  const follow = (copy: string) => history.replaceState(null, "", hrefs.studies(study.id, copy));
  const [{ opened, save }] = useState(() => ({
    opened: fromStored(chapter.analysis),
    save: chapterSaver(study, chapter, follow),
  }));
  return (
    <Analysis
      {...{ session, opened }}
      chapter={chapter.name}
      back={{ href: hrefs.studies(study.id), label: study.name }}
      save={(state) => save(toStored(state))}
    />
  );
}

/** A study's chapters, or one of them on the analysis board. */
export function StudyPage({ session, link }: { session: Session; link: StudiesLink }) {
  const { value, failure, change } = useLoaded(() => loadStudy(link.study), []);
  if (!value && !failure) return null;
  const { study, chapters = [] } = value ?? {};
  const back = { href: hrefs.analysis, label: analysisWords.title };
  if (!study)
    return (
      <Page title={words.title} back={back}>
        <Alert text={failure || words.gone} />
      </Page>
    );
  const chapter = chapters.find(({ id }) => id === link.chapter);
  if (chapter) return <ChapterBoard {...{ session, study, chapter }} />;

  const titleOf = (game: string) =>
    session.games.find(({ name }) => name === parseSpec(game).name)?.title;
  return (
    <Page
      title={study.name}
      back={back}
      tools={
        <RenameButton
          label={words.studyName}
          name={study.name}
          onRename={(name) => change(putStudy({ ...study, name }))}
        />
      }
    >
      <section class="card-panel">
        <h2>{words.chapters(chapters.length)}</h2>
        <ol class="lines">
          {chapters.map(({ id, name, analysis: { record } }) => (
            <li key={id}>
              <div>
                <p class="said">
                  <b>{name}</b>
                </p>
                <p class="aside">
                  {titleOf(record.game)} · {analysisWords.plies(record.moves.length)}
                </p>
              </div>
              <div class="buttons">
                <LinkButton label={analysisWords.open} href={hrefs.studies(study.id, id)} />
                <RenameButton
                  label={words.chapterName}
                  name={name}
                  onRename={(name) => change(renameChapter(id, name))}
                />
                <RemoveButton
                  title={words.removeTitle(name)}
                  warning={words.removeWarning}
                  onRemove={() => change(removeChapter(id))}
                />
              </div>
            </li>
          ))}
        </ol>
        <p class="aside">{words.help}</p>
        <Button
          icon="download"
          label={words.export}
          disabled={session.busy || chapters.length === 0}
          onClick={() => change(exportStudy(session, study, chapters))}
        />
        <Alert text={failure} />
      </section>
    </Page>
  );
}
