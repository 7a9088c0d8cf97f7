/** Joins a class with the modifiers that are on. */
export function classes(base: string, modifiers: Record<string, boolean>) {
  return [base, ...Object.keys(modifiers).filter((name) => modifiers[name])].join(" ");
}
