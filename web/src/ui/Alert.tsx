/** An error message. It stays mounted while empty, so that screen readers notice the text arrive. */
export function Alert({ text }: { text: string | false }) {
  return (
    <p role="alert" class="said">
      {text}
    </p>
  );
}
