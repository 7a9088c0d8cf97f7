import type { ComponentChildren } from "preact";

interface Props {
  class: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

/** A form that stays on the page. */
export function Form({ onSubmit, ...props }: Props) {
  return (
    <form
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}
