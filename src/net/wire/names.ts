// Players' names. The host and the page apply the same rules to them.

export const NAME_LENGTH = 20;

/** Bots are named for their seats. */
const BOT_NAMES = ['Wick', 'Tansy', 'Corvin', 'Mordaunt', 'Sloe', 'Harrow'].map(
  (name) => `${name} (bot)`,
);
/** Control characters, and those that turn the direction of the text round them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const INVISIBLE = /[\s\u2800\p{Default_Ignorable_Code_Point}]/gu;
/** For a Latin letter, the digits and the Latin, Cyrillic and Greek letters that pass for it in either case. */
const LOOK_ALIKES = {
  a: 'аα',
  b: 'вβ',
  c: 'с',
  e: 'еε',
  h: 'нη',
  j: 'ј',
  k: 'кκ',
  l: 'i1|ıіι',
  m: 'мμ',
  n: 'ν',
  o: '0оο',
  p: 'рρ',
  s: 'ѕ',
  t: 'тτ',
  x: 'хχ',
  y: 'уυ',
  z: 'ζ',
};
const LATIN_OF = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) =>
    Array.from(others, (other) => [other, latin] as const),
  ),
);

const shortened = (text: string, length: number) => Array.from(text).slice(0, length).join('');

/** The same for names that differ only in case, width, look-alike letters, or what cannot be seen. */
function folded(name: string): string {
  const letters = Array.from(name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase());
  return letters.map((letter) => LATIN_OF.get(letter) ?? letter).join('');
}

/** As it will be shown. It may be empty. */
export function sanitizeName(name: string): string {
  const words = name.replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim();
  const shown = shortened(words, NAME_LENGTH);
  return folded(shown) ? shown : '';
}

/** The name, with a number after it if a player or a bot has it already. */
export function uniqueName(name: string, taken: string[]): string {
  const others = new Set([...taken, ...BOT_NAMES].map(folded));
  let unique = name;
  for (let number = 2; others.has(folded(unique)); number++)
    unique = `${shortened(name, NAME_LENGTH - 2).trim()} ${number}`;
  return unique;
}

/** For each seat, its player's name or its bot's. */
export const namesOfSeats = (seats: ({ name: string } | null | undefined)[]) =>
  seats.map((player, seat) => player?.name ?? BOT_NAMES[seat]);
