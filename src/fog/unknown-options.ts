// An unknown option is no error, since a released program may pass one.

const warned = new Set<string>();

/** How many letters must be added, dropped or replaced to turn one word into the other. */
function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 1; row <= from.length; row++) {
    const costs = [row];
    for (let column = 1; column <= to.length; column++) {
      const replaced = above[column - 1] + Number(from[row - 1] !== to[column - 1]);
      costs.push(Math.min(replaced, above[column] + 1, costs[column - 1] + 1));
    }
    above = costs;
  }
  return above[to.length];
}

/** Each message is given once, since the call that causes it may be made in every frame. */
export function warnOnce(message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  console.warn(message);
}

/** `owner` is what the user called, such as "SightWorld" or "TeamVision.add". */
export function warnOfUnknown(owner: string, options: object, known: readonly string[]): void {
  for (const name of Object.keys(options)) {
    if (known.includes(name)) continue;
    const distances = known.map((each) => editDistance(name.toLowerCase(), each.toLowerCase()));
    const nearest = known[distances.indexOf(Math.min(...distances))];
    warnOnce(`${owner} has no option "${name}". The nearest is "${nearest}".`);
  }
}
