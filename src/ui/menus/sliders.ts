/** Percent for each press of a key or a pad. */
const STEP = 10;

/** A slider for a share from 0 to 1, with its label and its value in percent. */
export function createSlider(label: string, onInput: (share: number) => void) {
  const row = Object.assign(document.createElement('label'), { className: 'row slider' });
  const name = Object.assign(document.createElement('span'), { textContent: `${label}:` });
  const input = Object.assign(document.createElement('input'), { type: 'range', step: STEP });
  const percent = Object.assign(document.createElement('b'), { ariaHidden: 'true' });
  row.append(name, input, percent);
  input.addEventListener('input', () => onInput(input.valueAsNumber / 100));
  const show = (share: number) => {
    input.valueAsNumber = share * 100;
    percent.textContent = `${Math.round(share * 100)}%`;
  };
  return { row, show };
}
