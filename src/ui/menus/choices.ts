import { byId } from '../dom.js';

export interface Choice<Value> {
  label: string;
  options: [value: Value, words: string][];
}

export type Choices<Values> = { [Name in keyof Values]?: Choice<Values[Name]> };

/** Sent to the focused button by left and right. Its `detail` is -1 or 1. */
export const NUDGE = 'nudge';

/** A label at one end and a value at the other, which is read out as "label: value". */
export function showRow(button: HTMLElement, label: string, value: string): void {
  if (button.children.length === 0)
    button.append(document.createElement('span'), ' ', document.createElement('b'));
  button.classList.add('row');
  button.children[0].textContent = `${label}:`;
  button.children[1].textContent = value;
}

/**
 * Begins a menu with a button for each choice. A press, or left and right, steps through its options
 * and writes the new one into `values`. Returns a function that shows values changed elsewhere.
 */
export function offerChoices<Values>(
  menuId: string,
  choices: Choices<Values>,
  values: Values,
  onChange = () => {},
): () => void {
  const rows = (Object.keys(choices) as (keyof Values & string)[]).map((name) => {
    const { label, options } = choices[name] as Choice<Values[typeof name]>;
    const button = document.createElement('button');
    const chosen = () =>
      Math.max(
        0,
        options.findIndex(([value]) => value === values[name]),
      );
    const show = () => showRow(button, label, options[chosen()][1]);
    const step = (by: number) => {
      [values[name]] = options[(chosen() + by + options.length) % options.length];
      show();
      onChange();
    };
    button.dataset.choice = name;
    button.addEventListener('click', () => step(1));
    button.addEventListener(NUDGE, (event) => step((event as CustomEvent<number>).detail));
    show();
    return { button, show };
  });
  byId(menuId).prepend(...rows.map(({ button }) => button));
  return () => rows.forEach(({ show }) => show());
}
