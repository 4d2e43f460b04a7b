/**
 * Makes the browser's Back go back one screen. It adds an entry to the history each time that the
 * player goes deeper than before, since browsers skip entries that are added with no press.
 */
export class BrowserHistory {
  private depth: number = history.state?.depth ?? 0;
  private address = location.href;

  /** `goBack` returns false on a first screen, from which Back leaves the page. */
  constructor(private readonly goBack: () => boolean) {
    window.addEventListener('popstate', ({ state }) => this.arrive(state?.depth));
  }

  /** Call for each new screen, with the number of screens that lie behind it. */
  follow(depth: number): void {
    this.address = location.href;
    if (this.depth === 0 && depth > 0) history.replaceState({ depth: 0 }, '');
    while (this.depth < depth) history.pushState({ depth: ++this.depth }, '');
  }

  /** An entry with no depth is a link within the page, such as one of the lab's. */
  private arrive(depth: number | undefined): void {
    const from = this.depth;
    this.depth = depth ?? 0;
    if (depth === undefined) return;
    // The entry may still name a room that has been left since.
    history.replaceState({ depth }, '', this.address);
    if (depth < from && !this.goBack()) history.back();
  }
}
