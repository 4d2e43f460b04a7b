/** Upright, in CSS pixels. `notch` and `bar` are the safe-area insets at its two ends. */
export const DEVICES = [
  { name: 'small-phone', width: 320, height: 568, pixelRatio: 2, notch: 0, bar: 0 },
  { name: 'phone-with-bars', width: 375, height: 553, pixelRatio: 2, notch: 0, bar: 0 },
  { name: 'large-phone', width: 430, height: 932, pixelRatio: 3, notch: 59, bar: 34 },
  { name: 'tablet', width: 820, height: 1180, pixelRatio: 2, notch: 0, bar: 20 },
];

export function screenOf({ width, height, notch, bar }, orientation) {
  return orientation === 'portrait'
    ? { viewport: { width, height }, insets: { top: notch, right: 0, bottom: bar, left: 0 } }
    : {
        viewport: { width: height, height: width },
        insets: { top: 0, right: notch, bottom: Math.min(bar, 21), left: notch },
      };
}
