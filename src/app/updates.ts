import { Workbox } from 'workbox-window';

/**
 * Keeps the built game for offline play. A new version waits until `takeIfIdle` is called with
 * nothing in hand, so it never interrupts play, in this tab or in another.
 */
export class Updates {
  private readonly worker: Workbox | undefined;
  private status: 'current' | 'waiting' | 'replaced' = 'current';

  constructor(private readonly isIdle: () => boolean) {
    // Browsers offer service workers only over HTTPS and on localhost.
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    this.worker = new Workbox('sw.js');
    this.worker.addEventListener('waiting', () => this.become('waiting'));
    this.worker.addEventListener('controlling', () => {
      if (this.status === 'waiting') this.become('replaced');
    });
    // Where it is refused, as in a private window, the game still plays online.
    this.worker.register().catch(() => {});
  }

  takeIfIdle(): void {
    if (!this.isIdle()) return;
    if (this.status === 'waiting') this.worker?.messageSkipWaiting();
    if (this.status === 'replaced') location.reload();
  }

  private become(status: typeof this.status): void {
    this.status = status;
    this.takeIfIdle();
  }
}
