// The board editor's state. Browsers store it, so each editor's fields must not change.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const DraftContext = createContext<{
  /** Null until something is changed. */
  draft: object | null;
  setDraft: (draft: object) => void;
}>({ draft: null, setDraft: () => undefined });

/** An editor's state, and a way to change some of its fields. */
export function useDraft<Draft extends object>(first: Draft) {
  const { draft, setDraft } = useContext(DraftContext);
  const current: Draft = { ...first, ...draft };
  return [current, (change: Partial<Draft>) => setDraft({ ...current, ...change })] as const;
}
