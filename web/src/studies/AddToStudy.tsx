import { useState } from "preact/hooks";
import { toStored, type AnalysisState } from "../analysis/state";
import { named, type Study } from "../library";
import { hrefs } from "../route";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SelectField, TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { useLoaded } from "../ui/useLoaded";
import { MAX_NAME } from "./RenameButton";
import { addChapters, loadStudies } from "./storage";
import { words } from "./words";

interface Props {
  /** The chapter's name, unless another is typed. */
  title: string;
  analysis: () => AnalysisState;
}

function Fields({ title, analysis }: Props) {
  const { value: studies, failure, change } = useLoaded(loadStudies, []);
  const [chosen, choose] = useState<string | null>();
  const [studyName, setStudyName] = useState("");
  const [chapterName, setChapterName] = useState("");
  const [isAdding, setAdding] = useState(false);
  const id = chosen === undefined ? (studies?.[0]?.id ?? null) : chosen;
  const known = studies?.find((it) => it.id === id);

  async function add() {
    const { id, name, time }: Study = known ?? named(studyName.trim() || words.newStudy);
    const draft = { name: chapterName.trim() || title, analysis: toStored(analysis()) };
    setAdding(true);
    const [chapter] = await addChapters({ id, name, time }, [draft]).finally(() =>
      setAdding(false),
    );
    location.hash = hrefs.studies(id, chapter?.id);
  }

  const listed = (studies ?? []).map((it, index) => [it.id, `${index + 1}. ${it.name}`] as const);
  return (
    <Form class="sheet" onSubmit={() => change(add())}>
      {listed.length > 0 && (
        <SelectField<string | null>
          label={words.study}
          value={id}
          entries={[...listed, [null, words.newStudy]]}
          onChange={choose}
        />
      )}
      {studies && !known && (
        <TextField
          label={words.studyName}
          placeholder={words.newStudy}
          maxLength={MAX_NAME}
          value={studyName}
          onChange={setStudyName}
        />
      )}
      <TextField
        label={words.chapterName}
        placeholder={title}
        maxLength={MAX_NAME}
        value={chapterName}
        onChange={setChapterName}
      />
      <Alert text={failure} />
      <Button variant="primary" label={words.save} disabled={!studies || isAdding} />
    </Form>
  );
}

/** Copies an analysis into a study, and goes on with it there. */
export function AddToStudy(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="rules" label={words.add} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={words.add} onClose={() => setOpen(false)}>
          <Fields {...props} />
        </Dialog>
      )}
    </>
  );
}
