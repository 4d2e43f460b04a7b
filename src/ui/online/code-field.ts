import { ROOM_CODE } from '../../protocol/room-code.js';

/** From a code as people type it, or from a whole invite. Undefined if it is neither. */
export function readRoomCode(typed: string): string | undefined {
  const code = (/[?&]room=([^&#]*)/.exec(typed)?.[1] ?? typed).replace(/[\s-]/g, '').toUpperCase();
  return ROOM_CODE.test(code) ? code : undefined;
}

/** Wires every field for a room's code. */
export function listenToCodeFields(onCode: (code: string) => void): void {
  for (const form of document.querySelectorAll<HTMLFormElement>('form.join')) {
    const field = form.elements[0] as HTMLInputElement;
    Object.assign(field, { autocomplete: 'off', autocapitalize: 'characters', spellcheck: false });
    field.addEventListener('input', () => field.setCustomValidity(''));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      const code = readRoomCode(field.value);
      field.setCustomValidity(code ? '' : 'A room’s code is 4 to 12 letters or digits.');
      if (!form.reportValidity() || !code) return;
      form.reset();
      onCode(code);
    });
  }
}
