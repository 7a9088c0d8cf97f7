import { FluentBundle, FluentResource } from "@fluent/bundle";

export type Values = Record<string, string | number>;

/** Formats a message, or gives undefined if there is none of that name. */
export type Lookup = (id: string, values?: Values) => string | undefined;

/** The messages of one language's file. The tests see to it that it lacks none. */
export function createLookup(language: string, source: string): Lookup {
  // No language here runs from right to left, so values need no isolating marks.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const lookup: Lookup = (id, values = {}) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) return undefined;
    // A seat called "You" takes the second person, where a language has one.
    const who = "name" in values && values.name === lookup("you") ? "you" : "other";
    // Given a list for its faults, Fluent shows a faulty message rather than throwing.
    return bundle.formatPattern(pattern, { who, ...values }, []);
  };
  return lookup;
}
