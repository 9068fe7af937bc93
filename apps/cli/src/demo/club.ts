import type { FixtureView } from '@scorebook/competitions';
import type { Random } from './random';

/** `skill` runs from 0 to 1. */
export interface Member {
  name: string;
  skill: number;
}

/** One evening's play. `send` runs a real command, some time after the one before, and as a captain if one is named. */
export interface Night {
  playedOn: string;
  random: Random;
  send: <Answer>(command: string, body: object, captain?: string) => Promise<Answer>;
}

export interface Club {
  today: string;
  nightOf: (daysAgo: number) => Night;
  nightOn: (playedOn: string) => Night;
  fixture: (id: string) => Promise<FixtureView>;
}

/** With their skill at the start, what they gain in two years, and how often they come. */
export const BOWLERS = [
  { name: 'Ann Archer', skill: 0.62, gain: 0.05, attends: 0.9 },
  { name: 'Piet Bakker', skill: 0.55, gain: 0, attends: 0.85 },
  { name: 'Zoë Laurent', skill: 0.2, gain: 0.4, attends: 0.9 },
  { name: 'Sjaak de Wit', skill: 0.48, gain: 0.08, attends: 0.8 },
  { name: 'Mei Tanaka', skill: 0.7, gain: -0.05, attends: 0.75 },
  { name: 'Kofi Mensah', skill: 0.35, gain: 0.1, attends: 0.7 },
  { name: 'Rosa Quintero', skill: 0.85, gain: 0, attends: 0.2 },
];

export const CUEISTS: Member[] = [
  { name: 'Bob Fletcher', skill: 0.8 },
  { name: 'Ann Archer', skill: 0.72 },
  { name: 'Dev Malhotra', skill: 0.68 },
  { name: "Niamh O'Dell", skill: 0.6 },
  { name: 'Kofi Mensah', skill: 0.52 },
  { name: 'Tomáš Veselý', skill: 0.45 },
  { name: 'Gwen Pryce', skill: 0.42 },
  { name: 'Idris Bello', skill: 0.38 },
];

const LEAGUE_BOWLERS: Member[] = [
  ...BOWLERS.map(({ name, skill, gain }) => ({ name, skill: skill + gain })),
  ...['Hal Norberg', 'Priya Nair', 'Owen Tudor', 'Lena Fischer', 'Sam Okoye'].map((name, index) => ({
    name,
    skill: 0.6 - index / 20,
  })),
];

/** Pairs the first with the last, the second with the last but one, and so on. */
const paired = (members: Member[], names: string[]): Record<string, Member[]> =>
  Object.fromEntries(
    names.map((name, index) => [
      name,
      members.filter((_, each) => [index, members.length - 1 - index].includes(each)),
    ]),
  );

export const PAIRS = paired(LEAGUE_BOWLERS, ['Owls', 'Herons', 'Kestrels', 'Magpies', 'Swifts', 'Wrens']);
export const SNOOKER_TEAMS = paired(CUEISTS, ['Crown', 'Anchor', 'Institute', 'Railway']);
