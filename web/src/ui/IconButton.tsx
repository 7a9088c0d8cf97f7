import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  look?: "primary" | "bare";
  /** It stays focusable while off, so that reaching an end does not lose the keyboard's place. */
  off?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, look, off = false, onClick }: Props) {
  return (
    <button
      class={`button ${look ?? ""}`}
      autofocus={look === "primary"}
      aria-label={label}
      title={label}
      aria-disabled={off}
      onClick={off ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
