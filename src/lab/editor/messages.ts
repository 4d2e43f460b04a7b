import { byId } from '../../ui/dom.js';

/** Shows what happened, as text, until it is dismissed. With no lines it hides. */
export function tellUser(lines: string[], isError = false): void {
  const paragraphs = lines.map((textContent) =>
    Object.assign(document.createElement('p'), { textContent }),
  );
  byId('lab-lines').replaceChildren(...paragraphs);
  byId('lab-message').hidden = lines.length === 0;
  byId('lab-message').classList.toggle('error', isError);
}

/** Runs something that may be refused. `what` begins the message if it is. */
export async function attempt(what: string, action: () => void | Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    tellUser([`${what} ${(error as Error).message} Nothing was changed.`], true);
  }
}

/** Shows why a typed value was refused, or takes that back if `message` is ''. */
export function refuse(message: string): void {
  tellUser(message ? [message] : [], true);
}
