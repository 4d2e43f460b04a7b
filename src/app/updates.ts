import { Workbox } from 'workbox-window';

/**
 * Registers the service worker. A new version waits until `takeIfIdle` is called with nothing in
 * hand. A tab that is playing meanwhile keeps its own version, and reloads when it too is idle.
 */
export class Updates {
  private readonly worker: Workbox | undefined;
  private status: 'current' | 'waiting' | 'replaced' = 'current';

  constructor(private readonly isIdle: () => boolean) {
    // Browsers offer service workers only over HTTPS and on localhost.
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    this.worker = new Workbox('sw.js');
    this.worker.addEventListener('waiting', () => this.become('waiting'));
    // Another tab may take the update before this one has heard that it waits.
    let { controller } = navigator.serviceWorker;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (controller) this.become('replaced');
      controller = navigator.serviceWorker.controller;
    });
    controller?.postMessage({ type: 'PAGE_OPENED' });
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
