/** Hands a text to the browser as a download. */
export function saveFile({ name, text }: { name: string; text: string }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
