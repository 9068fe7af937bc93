import { signal } from '@preact/signals';
import { isAdmin, mayScore, mayView, member } from '../session/caller';

/** How much waits for whoever holds the key: an admin's inbox, or a captain's cards. */
export const waitingCount = signal(0);

export interface Destination {
  name: string;
  path: string;
  /** For everyone who may read scores, if absent. */
  isOpen?: () => boolean;
  /** Another address whose pages belong under it. */
  also?: string;
  /** It is in the bar at the foot of a phone's screen too. */
  isAtHand?: boolean;
  /** It is where what waits is counted. */
  counts?: boolean;
}

export const openAmong = (pages: Destination[]) => pages.filter(({ isOpen }) => isOpen?.() ?? true);

/** The whole menu. A page is listed under what its reader came to do; a section with nothing open is left out. */
export const SECTIONS: { heading: string; pages: Destination[] }[] = [
  {
    heading: 'Play',
    pages: [
      { name: 'My page', path: '/me', isOpen: () => Boolean(member()), isAtHand: true, counts: true },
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
      { name: 'Inbox', path: '/inbox', isOpen: isAdmin, isAtHand: true, counts: true },
      { name: 'Enter results', path: '/enter', isOpen: mayScore },
      { name: 'Import', path: '/import', isOpen: mayScore },
      { name: 'Audit', path: '/audit', isOpen: mayView },
      { name: 'Admin', path: '/admin', isOpen: isAdmin },
    ],
  },
];
