// Messages repeat what a person gave, such as a name or a bad value. It may be of any length.

/** `longest` is in characters. */
export const shorten = (text: string, longest = 60) =>
  text.length > longest ? `${text.slice(0, longest)}…` : text;

export const quote = (text: string) => `“${shorten(text)}”`;
