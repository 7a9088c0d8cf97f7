import { useState } from "preact/hooks";
import { reasonOf } from "../analysis/files";

/** Runs what a button asks for, and keeps the reason of a failure. */
export function useTask() {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | false>(false);
  function run(task: () => Promise<unknown>) {
    setBusy(true);
    setFailure(false);
    void task()
      .catch((error: unknown) => setFailure(reasonOf(error)))
      .finally(() => setBusy(false));
  }
  return { run, failure, isBusy };
}
