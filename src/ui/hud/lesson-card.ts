import { byId, fill } from '../dom.js';
import type { Lesson } from './lessons.js';

/** Shows a lesson in the words of the device in hand. On a touch screen, its button pulses. */
export function showLesson(lesson: Lesson | null): void {
  byId('lesson').hidden = lesson === null;
  document.querySelector('.taught')?.classList.remove('taught');
  if (!lesson) return;
  const { gesture, words, touchWords = words } = lesson;
  const button = document.getElementById(`touch-${gesture}`);
  button?.classList.add('taught');
  const key = document.querySelector(`#gestures [data-key="${gesture}"]`) as Element;
  byId('lesson-key').replaceChildren(key.cloneNode(true));
  const icon = button?.querySelector('svg');
  byId('lesson-icon').replaceChildren(...(icon ? [icon.cloneNode(true)] : []));
  fill('lesson', words);
  fill('touch-lesson', touchWords);
}
