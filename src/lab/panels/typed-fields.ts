// Fields whose text is taken as meant, or refused in words. lil-gui alone would read "2,5" as 2,
// and would round and clamp in silence.
import type { ColorController, Controller, NumberController } from 'lil-gui';
import { readColor, readNumber, type NumberRule, type Reading } from './typed-value.js';

/** Shows a refusal. It is given '' when the field that was refused gets a good value. */
export type Refuse = (message: string) => void;

/** Good text takes effect as it is typed. Bad text puts the earlier value back. */
function takeTyping<Value>(
  controller: Controller,
  input: HTMLInputElement,
  read: (text: string) => Reading<Value>,
  refuse: Refuse,
): void {
  let before: unknown;
  let fault = '';
  let wasRefused = false;
  input.addEventListener('focus', () => (before = controller.getValue()));
  // Captured on the way down, so that lil-gui's own reading never runs.
  controller.domElement.addEventListener(
    'input',
    (event) => {
      if (event.target !== input) return;
      event.stopPropagation();
      const reading = read(input.value);
      fault = 'fault' in reading ? reading.fault : '';
      controller.setValue('value' in reading ? reading.value : before);
    },
    { capture: true },
  );
  input.addEventListener('keydown', ({ key }) => key === 'Enter' && input.blur());
  input.addEventListener('blur', () => {
    const isRefused = fault !== '' && controller.getValue() === before;
    if (isRefused) refuse(`${controller._name} ${fault}. It stays ${input.value}.`);
    else if (wasRefused) refuse('');
    wasRefused = isRefused;
    fault = '';
  });
}

/** `rule` may allow more than the slider reaches. It is asked for at each keystroke. */
export function takeNumbers(controller: Controller, rule: () => NumberRule, refuse: Refuse): void {
  const { $input: input, domElement } = controller as NumberController;
  // By touch lil-gui makes a number input, which hides bad text from the page.
  input.type = 'text';
  // The decimal keypad of iOS has no minus.
  input.inputMode = rule().min < 0 ? 'text' : 'decimal';
  takeTyping(controller, input, (text) => readNumber(text, rule()), refuse);
  // lil-gui steps from the text, which it may not be able to read.
  const showValue = () => (input.value = String(controller.getValue()));
  domElement.addEventListener('wheel', showValue, { capture: true, passive: true });
  domElement.addEventListener('keydown', ({ key }) => /^Arrow(Up|Down)$/.test(key) && showValue(), {
    capture: true,
  });
}

export function takeColors(controller: Controller, refuse: Refuse): void {
  takeTyping(controller, (controller as ColorController).$text, readColor, refuse);
}
