export type Sharing = 'shared' | 'cancelled' | 'copied' | 'failed';

/** By the system's share sheet, or else the clipboard. Pages with no HTTPS have neither. */
export async function share(text: string): Promise<Sharing> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // The player closed the sheet, or it is still open from an earlier press.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}
