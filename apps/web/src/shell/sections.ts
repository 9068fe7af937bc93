import { isAdmin, mayScore, role } from '../session/caller';

export interface Destination {
  name: string;
  path: string;
  /** For everyone who may read scores, if absent. */
  isOpen?: () => boolean;
  /** Another address whose pages belong under it. */
  also?: string;
  /** It is in the bar at the foot of a phone's screen too. */
  isAtHand?: boolean;
}

export const currentAt = (address: string, { path, also }: Destination) =>
  [path, also].includes(`/${address.split('/')[1] ?? ''}`) ? 'page' : undefined;

/** The whole menu. A page is listed under what its reader came to do; a section with nothing open is left out. */
export const SECTIONS: { heading: string; pages: Destination[] }[] = [
  {
    heading: 'Play',
    pages: [
      { name: 'Now playing', path: '/', isAtHand: true },
      { name: 'Competitions', path: '/competitions', also: '/fixtures', isAtHand: true },
      { name: 'Snooker results', path: '/matches', also: '/frames' },
      { name: 'Bowling results', path: '/games' },
    ],
  },
  {
    heading: 'Club',
    pages: [
      { name: 'Players', path: '/players', isAtHand: true },
      { name: 'Awards', path: '/awards', isAtHand: true },
      { name: 'Seasons and honours', path: '/seasons' },
    ],
  },
  {
    heading: 'Office',
    pages: [
      { name: 'Enter results', path: '/enter', isOpen: mayScore },
      { name: 'Import', path: '/import', isOpen: mayScore },
      { name: 'Audit', path: '/audit', isOpen: () => role() !== null },
      { name: 'Admin', path: '/admin', isOpen: isAdmin },
    ],
  },
];
