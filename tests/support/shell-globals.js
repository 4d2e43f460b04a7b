// What the rules use that a browser has and an engine's bare shell lacks. None of it does arithmetic.

globalThis.structuredClone = function clone(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  if (Object.getPrototypeOf(value) !== Object.prototype) throw new TypeError('Not plain data');
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, clone(each)]));
};

globalThis.TextEncoder = class {
  encode(text) {
    const bytes = encodeURIComponent(text).match(/%..|./g) ?? [];
    return Uint8Array.from(bytes, (byte) =>
      byte.length === 1 ? byte.charCodeAt(0) : parseInt(byte.slice(1), 16),
    );
  }
};

// Debian 12's SpiderMonkey is older than these.
Array.prototype.toSorted ??= function (compare) {
  return [...this].sort(compare);
};
Array.prototype.toReversed ??= function () {
  return [...this].reverse();
};
Array.prototype.findLast ??= function (isWanted) {
  return this.filter(isWanted).at(-1);
};
Array.prototype.findLastIndex ??= function (isWanted) {
  return this.map((...item) => Boolean(isWanted(...item))).lastIndexOf(true);
};
