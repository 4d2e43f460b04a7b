// Functions that run in the page, and say what is wrong with where things lie.

/** `insets` is the safe area's margins. `hero` is the box on the screen that the hero takes up. */
export function hudFaults({ insets, hero }) {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.offsetWidth > 0);
  const nameOf = (element) => element.id || element.ariaLabel;
  const boxOf = (element) => element.getBoundingClientRect();
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
  const isTouch = document.body.dataset.device === 'touch';
  const parts = shown(`#vitals, #guide > *, #corner button, #panels > *, #label, #respawn, #prompt,
    #notes > *, #stick:not(.held), #pad button`);
  const faults = [];

  for (const [index, part] of parts.entries()) {
    const box = boxOf(part);
    const margins = [
      box.top - insets.top,
      innerWidth - insets.right - box.right,
      innerHeight - insets.bottom - box.bottom,
      box.left - insets.left,
    ];
    if (Math.min(...margins) < -0.5) faults.push(`${nameOf(part)} leaves the safe area`);
    if (overlap(box, hero)) faults.push(`${nameOf(part)} covers the hero`);
    if (part.matches('button') && Math.min(box.width, box.height) < 43.9)
      faults.push(`${nameOf(part)} is under 44 px`);
    if (part.matches('#panels > *') && Math.min(box.height, part.scrollHeight) < 60)
      faults.push(`${nameOf(part)} is too low to use`);
    for (const other of parts.slice(index + 1))
      if (overlap(box, boxOf(other))) faults.push(`${nameOf(other)} lies over ${nameOf(part)}`);
  }
  for (const words of shown('#vitals, #guide > *, #notes > *, #prompt, #label, #telemetry dd')) {
    if (words.scrollWidth > words.clientWidth + 1)
      faults.push(`"${words.textContent.trim()}" is cut short`);
  }
  // With a mouse the prompt is only words.
  for (const button of shown(`#corner button, #pad button, #telemetry button`).concat(
    isTouch ? shown('#prompt') : [],
  )) {
    const { x, y, width, height } = boxOf(button);
    const isDead = [0.25, 0.5, 0.75].some(
      (share) => !button.contains(document.elementFromPoint(x + share * width, y + share * height)),
    );
    if (isDead) faults.push(`a press on ${nameOf(button)} goes elsewhere`);
  }
  return faults;
}

/** For each control under `root`: scrolled into view, it must be on the screen and take a press. */
export function controlFaults(root) {
  const faults = [];
  const scroller = document.querySelector(root);
  if (scroller.scrollWidth > scroller.clientWidth + 1) faults.push(`${root} scrolls sideways`);
  for (const control of scroller.querySelectorAll('button, input, canvas')) {
    if (control.offsetWidth === 0) continue;
    const name =
      control.closest('label')?.textContent ?? (control.textContent.trim() || control.id);
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height, right, bottom } = control.getBoundingClientRect();
    const pressed = document.elementFromPoint(x + width / 2, y + height / 2);
    if (x < 0 || y < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      faults.push(`"${name}" runs off the screen`);
    else if (!control.contains(pressed)) faults.push(`a press on "${name}" goes elsewhere`);
  }
  for (const element of [scroller, ...scroller.children]) element.scrollTop = 0;
  return faults;
}

/**
 * Shows every button and count at once, with these `words` by their `data-field`, and of the parts
 * that come and go only those in `shows`. The clock must be stopped, or the next tick undoes it.
 */
export function fillHud({ words, shows }) {
  const hud = document.getElementById('hud');
  // Next target shares its cell with the ward, and they are never shown together.
  for (const button of hud.querySelectorAll('#pad button'))
    button.classList.toggle('away', button.id === 'touch-cycle');
  for (const element of hud.querySelectorAll('.spent')) element.classList.remove('spent');
  for (const count of hud.querySelectorAll('#counts b')) count.textContent = '28';
  for (const element of hud.querySelectorAll('[data-field]'))
    element.textContent = words[element.dataset.field] ?? element.textContent;
  for (const id of ['target', 'prompt', 'respawn', 'lesson', 'label', 'unsaved'])
    document.getElementById(id).hidden = !shows.includes(id);
  document.getElementById('message').textContent = shows.includes('message') ? words.message : '';
}
