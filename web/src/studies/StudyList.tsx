import { words as analysisWords } from "../analysis/words";
import { words as pastWords } from "../past/words";
import { hrefs } from "../route";
import { Alert } from "../ui/Alert";
import { LinkButton } from "../ui/Button";
import { RemoveButton } from "../ui/RemoveButton";
import { useLoaded } from "../ui/useLoaded";
import { loadStudies, removeStudy } from "./storage";
import { words } from "./words";

export function StudyList() {
  const { value: studies, failure, change } = useLoaded(loadStudies, []);
  return (
    <section class="card-panel" aria-label={words.title}>
      <h2>{words.title}</h2>
      {studies?.length === 0 && <p class="aside">{words.none}</p>}
      {failure && <Alert text={failure} />}
      <ol class="lines">
        {studies?.map(({ id, name, time, chapters }) => (
          <li key={id}>
            <div>
              <p class="said">
                <b>{name}</b>
              </p>
              <p class="aside">
                {pastWords.when(time / 1000)} · {words.chapters(chapters)}
              </p>
            </div>
            <LinkButton label={analysisWords.open} href={hrefs.studies(id)} />
            <RemoveButton
              title={words.removeTitle(name)}
              warning={words.removeWarning}
              onRemove={() => change(removeStudy(id))}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}
