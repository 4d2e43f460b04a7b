export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no element with the id "${id}"`);
  return element;
}

/** Sets the text of every element that has this `data-field`. */
export function fill(field: string, text: string | number): void {
  for (const element of document.querySelectorAll(`[data-field="${field}"]`)) {
    element.textContent = String(text);
  }
}

/** Returns a function that calls `show` only for a new value, so that a still HUD costs nothing. */
export function onChange<Value>(show: (value: Value) => void): (value: Value) => void {
  let shown: Value | undefined;
  return (value) => {
    if (value === shown) return;
    shown = value;
    show(value);
  };
}

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, '0')}`;
}
