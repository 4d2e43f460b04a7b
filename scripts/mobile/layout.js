/** In the page: what is wrong with where the HUD's parts lie. `insets` is the safe area's margins. */
export function layoutFaults(insets) {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.offsetWidth > 0);
  const nameOf = (element) => element.id || element.ariaLabel;
  const overlap = (first, second) => {
    const [one, other] = [first, second].map((element) => element.getBoundingClientRect());
    return (
      one.left < other.right &&
      other.left < one.right &&
      one.top < other.bottom &&
      other.top < one.bottom
    );
  };
  const read = shown(
    '#vitals, #objective, #hint, #target, #message, #lesson, #minimap-button, #score',
  );
  const thumbed = shown('#pad button, #stick');
  const faults = [];
  for (const element of [...read, ...thumbed, ...shown('#corner button, #prompt')]) {
    const { top, right, bottom, left, width, height } = element.getBoundingClientRect();
    const margins = [
      top - insets.top,
      innerWidth - insets.right - right,
      innerHeight - insets.bottom - bottom,
      left - insets.left,
    ];
    if (Math.min(...margins) < -0.5) faults.push(`${nameOf(element)} leaves the safe area`);
    if (element.matches('button') && Math.min(width, height) < 44)
      faults.push(`${nameOf(element)} is under 44 px`);
  }
  for (const element of read) {
    const others = [...thumbed, ...read].filter(
      (other) => other !== element && overlap(element, other),
    );
    faults.push(...others.map((other) => `${nameOf(element)} is under ${nameOf(other)}`));
  }
  return faults;
}
