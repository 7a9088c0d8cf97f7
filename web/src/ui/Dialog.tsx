import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { words } from "../words";
import { Icon } from "./Icon";
import { useModal } from "./useModal";

interface Props {
  title: string;
  /** After the title. */
  tools?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, tools, onClose, children }: Props) {
  const dialog = useModal();
  const titleId = useId();

  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      // Unmounting closes it too, and by then the page may have gone elsewhere.
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        {tools}
        <button class="button bare" aria-label={words.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </dialog>
  );
}
