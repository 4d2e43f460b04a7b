/** A multiple of four. Slices keep a large picture from being in memory twice. */
const SLICE_LETTERS = 2 ** 20;

/** Throws if the text is not base64. Line breaks and spaces are allowed. */
export function decodeBase64(text: string): Uint8Array {
  const bytes = new Uint8Array(Math.ceil((text.length * 3) / 4));
  let length = 0;
  let carried = '';
  for (let start = 0; start < text.length; start += SLICE_LETTERS) {
    const letters = carried + text.slice(start, start + SLICE_LETTERS).replace(/\s+/g, '');
    const isLast = start + SLICE_LETTERS >= text.length;
    const end = isLast ? letters.length : letters.length - (letters.length % 4);
    const binary = atob(letters.slice(0, end));
    for (let index = 0; index < binary.length; index++) bytes[length++] = binary.charCodeAt(index);
    carried = letters.slice(end);
  }
  return bytes.subarray(0, length);
}

/** A picture as base64, or as a `data:` address. Undefined if it is damaged. */
export function embeddedPicture(text: string): Uint8Array | undefined {
  try {
    return decodeBase64(text.startsWith('data:') ? text.slice(text.indexOf(',') + 1) : text);
  } catch {
    return undefined;
  }
}
