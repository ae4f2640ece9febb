import type { Whereabouts } from '../analysis/whereabouts.js';

/** Between the titles of a section and its subsection. */
export const PATH_SEPARATOR = ' › ';

/** As players show it: `7:39`, or `1:07:39` from the first hour on. */
export function formatTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const pad = (field: number): string => String(field).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}

/** Where a section starts in its recording or paged file, if it is in one. */
export function formatPlace({ time, page }: Whereabouts): string | undefined {
  if (time) return formatTime(time.start);
  return page && `${page.kind === 'slide' ? 'slide' : 'p.'} ${page.number}`;
}
