// Outlines on a 24-unit square, for both the controls and the pins on the level.

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const icons = {
  inspect: 'M5 3.5l14 6.5-6 2.5-2.5 6.5z',
  markers: `M12 21c-4-4.5-6.5-7.7-6.5-11a6.5 6.5 0 0 1 13 0c0 3.3-2.5 6.5-6.5 11z${ring(12, 10, 2.2)}`,
  surfaces: 'M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5',
  note: 'M4 5h16v11h-8l-5 4v-4H4zM8 9h8M8 12.5h5',
  paint: 'M20 4L10.5 12l2 2zM10 13c-3 0-4 2-4 3.5S5 19 3.5 19.5c4 1.5 8.5 0 8.5-4.5',
  undo: 'M9 6L4 11l5 5M4 11h10a5 5 0 0 1 5 5v2',
  redo: 'M15 6l5 5-5 5M20 11H10a5 5 0 0 0-5 5v2',
  orbit: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
  plan: 'M4 4h16v16H4zM4 13h6M14 13h6M12 4v5M14 13v7',
  walk: `${ring(13, 4.5, 1.7)}M12 9l-1.5 5 3.5 3v4M10.5 14L8 21M7 12l2-2.5L12 9l2.5 3.5 3 1`,
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  paths: `${ring(5, 18, 2)}${ring(19, 6, 2)}M7 18h8a3 3 0 0 0 0-6H9a3 3 0 0 1 0-6h8`,
  cutaway: 'M4 20V5h5v8h6v4h5v3zM13 5h1M18 5h2v2M20 11v1',
  open: 'M3 19V6h6l2 2h10v11z',
  export: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14',
  share: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  panel: 'M3.5 5h17v14h-17zM15 5v14',
  help: `${ring(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8 .5-1.2 1-1.2 1.8M12 16.8v.2`,
  close: 'M6 6l12 12M18 6L6 18',
  remove: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  down: 'M7 10l5 5 5-5',
  warning: 'M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.2',
  raises: 'M12 19V5M6 11l6-6 6 6',
  lowers: 'M12 5v14M6 13l6 6 6-6',
  spawn: `${ring(12, 7.5, 3.2)}M5.5 20a6.5 6.5 0 0 1 13 0`,
  objective: 'M7 21V4M7 5h11l-3 4 3 4H7',
  item: 'M12 4l7 8-7 8-7-8z',
  teleporter: `${ring(12, 12, 8)}${ring(12, 12, 3)}`,
  jump_pad: 'M6 11l6-6 6 6M6 18l6-6 6 6',
  ladder: 'M7 3v18M17 3v18M7 8h10M7 16h10',
  lift: 'M7 9l5-5 5 5M7 15l5 5 5-5',
  hazard: 'M13 3L6 13.5h6L11 21l7-10.5h-6z',
  water: 'M3 9c3-4 6 4 9 0s6 4 9 0M3 16c3-4 6 4 9 0s6 4 9 0',
  door: 'M6 21V4h12v17M3 21h18M14.5 12.5v1',
};

export type IconName = keyof typeof icons;
