/** Line drawings for the HUD and the menus. Each is the inside of an SVG that is 24 units square. */
export const ICONS = {
  sword: '<path d="M21 3l-1 5-9 8-3-3 8-9zM5.5 11.5l7 7M9 15l-5 5M3 19l2 2"/>',
  bolt: '<path d="M21 3l-2 6-4-4zM17 7L5 19M9 15v4l-3 3v-4H2l3-3z"/>',
  dodge: '<path d="M14 5l7 7-7 7M8 6.5l5.5 5.5L8 17.5M3 9l3 3-3 3"/>',
  flask: '<path d="M9 3h6M10 3v6a6.5 6.5 0 1 0 4 0V3M6 15.5c4-2 8 2 12 0"/>',
  lock: '<circle cx="12" cy="12" r="7"/><path d="M12 2v6M12 16v6M2 12h6M16 12h6"/>',
  cycle: '<path d="M4 9h15l-4-4M20 15H5l4 4"/>',
  key: '<circle cx="7.5" cy="16.5" r="4.5"/><path d="M11 13L21 3M18 6l3 3M15 9l2 2"/>',
  eye: '<path d="M2 12q10-13 20 0-10 13-20 0z"/><circle cx="12" cy="12" r="2.5"/>',
  pause: '<path d="M8.5 5v14M15.5 5v14" stroke-width="3"/>',
  pack: '<path d="M4 8h16v12H4zM8 8q4-8 8 0M4 12l8 3 8-3M12 13v4"/>',
  smoke: '<path d="M7 18a4.5 4.5 0 0 1-.5-9 5.5 5.5 0 0 1 10.5 0 4.5 4.5 0 0 1 0 9zM9 21.5h6"/>',
  ore: '<path d="M3 15l4-9 8-2 6 8-4 8H7zM7 6l5 7 9-1M12 13l-5 7"/>',
  lens: '<circle cx="10" cy="10" r="7"/><path d="M15 15l6 6M8 13q-2-1.5 0-3t0-3M12 13q-2-1.5 0-3t0-3"/>',
  ward: '<path d="M12 2l5 4H7zM8 6l1 8h6l1-8M12 14v8M8 22h8M3 9l2 1M21 9l-2 1"/>',
  flag: '<path d="M6 22V3M6 4l14 5-14 5"/>',
  lantern:
    '<path d="M9 5a3 3 0 0 1 6 0M7 8l2-3h6l2 3zM8 8l-1 11h10L16 8M6 22h12l-1-3H7zM12 11q3 4 0 5.5-3-1.5 0-5.5z"/>',
  shutLantern:
    '<path d="M9 5a3 3 0 0 1 6 0M6 22h12l-1-3H7z"/><path d="M7 8l2-3h6l2 3zM8 8l-1 11h10L16 8z" fill="currentColor"/>',
  sun: '<circle cx="12" cy="12" r="4.5" fill="currentColor"/><path d="M12 1.5v3M12 19.5v3M1.5 12h3M19.5 12h3M4.5 4.5l2 2M17.5 17.5l2 2M4.5 19.5l2-2M17.5 6.5l2-2"/>',
  flame: '<path d="M12 2q0 5 3 8l3-3q6 13-6 15Q1 20 6 10l2.5 3Q8 6 12 2zM12 22q-5-3 0-8 5 5 0 8"/>',
  moon: '<path d="M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3z"/>',
  feather: '<path d="M3 21L15 9M7 17Q5 5 21 3q-1 15-14 14zM11 13h6"/>',
  more: '<path d="M5 12h.1M12 12h.1M19 12h.1" stroke-width="4"/>',
  horn: '<path d="M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"/>',
};
