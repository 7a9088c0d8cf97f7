import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../analysis/files";

/** What `load` gives, once it has. `change` runs a task, and then loads again. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]) {
  const [value, setValue] = useState<Value | null>(null);
  const [failure, setFailure] = useState<string | false>(false);
  const [loadFailure, setLoadFailure] = useState<string | false>(false);
  const [changes, setChanges] = useState({});
  const fail = (error: unknown) => setFailure(reasonOf(error));

  useEffect(() => {
    let isWanted = true;
    load().then(
      (loaded) => {
        if (!isWanted) return;
        setValue(loaded);
        setLoadFailure(false);
      },
      (error: unknown) => isWanted && setLoadFailure(reasonOf(error)),
    );
    return () => (isWanted = false);
  }, [...inputs, changes]);

  function change(task: Promise<unknown>) {
    setFailure(false);
    void task.catch(fail).then(() => setChanges({}));
  }
  return { value, failure: failure || loadFailure, change };
}
