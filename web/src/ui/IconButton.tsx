import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  variant?: "primary" | "bare";
  /** It stays focusable while off, so that reaching an end does not lose the keyboard's place. */
  off?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, variant, off = false, onClick }: Props) {
  return (
    <button
      class={`button ${variant ?? ""}`}
      autofocus={variant === "primary"}
      aria-label={label}
      title={label}
      aria-disabled={off}
      onClick={off ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
