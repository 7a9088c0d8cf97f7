import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  icon?: IconName;
  variant?: "primary" | "gold" | "bare";
}

function propsOf({ label, icon, variant, ...rest }: Props) {
  const children = [icon && <Icon name={icon} />, label];
  return { ...rest, class: variant ? `button ${variant}` : "button", children };
}

export const Button = (props: Props & ButtonHTMLAttributes) => <button {...propsOf(props)} />;

export const LinkButton = (props: Props & { href: string }) => <a {...propsOf(props)} />;
