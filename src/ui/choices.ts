import { byId } from './dom.js';

export interface Choice<Value> {
  label: string;
  options: [value: Value, words: string][];
}

export type Choices<Values> = { [Name in keyof Values]?: Choice<Values[Name]> };

/**
 * Begins a menu with a button for each choice. A press, or left and right, steps through its options
 * and writes the new one into `values`.
 */
export function offerChoices<Values>(
  menuId: string,
  choices: Choices<Values>,
  values: Values,
  onChange = () => {},
): void {
  const buttons = (Object.keys(choices) as (keyof Values)[]).map((name) => {
    const { label, options } = choices[name] as Choice<Values[keyof Values]>;
    const button = document.createElement('button');
    const step = (by: number) => {
      const at = options.findIndex(([value]) => value === values[name]);
      const [value, words] = options[(Math.max(0, at) + by + options.length) % options.length];
      values[name] = value;
      button.textContent = `${label}: ${words}`;
      if (by !== 0) onChange();
    };
    button.addEventListener('click', () => step(1));
    button.addEventListener('keydown', ({ code }) =>
      step(Number(code === 'ArrowRight') - Number(code === 'ArrowLeft')),
    );
    step(0);
    return button;
  });
  byId(menuId).prepend(...buttons);
}
