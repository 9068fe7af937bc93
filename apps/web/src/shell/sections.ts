import { mayScore, role } from '../session/caller';

export interface Destination {
  name: string;
  path: string;
  /** For everyone who may read scores, if absent. */
  isOpen?: () => boolean;
}

/** The whole menu. A page is listed under what its reader came to do; a section with nothing open is left out. */
export const SECTIONS: { heading: string; pages: Destination[] }[] = [
  {
    heading: 'Play',
    pages: [
      { name: 'Now playing', path: '/' },
      { name: 'Snooker matches', path: '/matches' },
      { name: 'Snooker frames', path: '/frames' },
      { name: 'Bowling games', path: '/games' },
    ],
  },
  {
    heading: 'Club',
    pages: [
      { name: 'Players', path: '/players' },
      { name: 'Awards', path: '/awards' },
    ],
  },
  {
    heading: 'Office',
    pages: [
      { name: 'Import', path: '/import', isOpen: mayScore },
      { name: 'Audit', path: '/audit', isOpen: () => role() !== null },
    ],
  },
];
