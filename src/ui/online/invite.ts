import { renderSVG } from 'uqr';
import { byId, fill } from '../dom.js';

const LOOPBACK_HOST = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])\.?$/;

export const isLoopback = ({ hostname }: URL) => LOOPBACK_HOST.test(hostname);

/** Shows a room's code, and its address as a link and as a QR code. */
export function showInvite(code: string): void {
  const link = new URL(`?room=${code}`, location.href);
  (byId('invite') as HTMLInputElement).value = link.href;
  byId('copy-invite').textContent = 'Copy';
  fill('room-code', code);
  fill('invite', link.href);
  byId('menus').classList.toggle('on-loopback', isLoopback(link));
  const drawing = renderSVG(link.href, { border: 3 });
  for (const holder of document.querySelectorAll('.qr')) holder.innerHTML = drawing;
}

/** A page with no HTTPS has no clipboard, so the link is selected as well. */
export async function copyInvite(): Promise<void> {
  const field = byId('invite') as HTMLInputElement;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    byId('copy-invite').textContent = 'Copied';
  } catch {
    byId('copy-invite').textContent = 'Selected';
  }
}
