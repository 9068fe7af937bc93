import { day } from '../widgets/wording';
import type { Fixture } from './competition';

export interface Round {
  round: number | null;
  name: string;
  /** The day that most of its fixtures are scheduled for. */
  date: string | null;
  fixtures: Fixture[];
}

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

export const isBye = ({ away, from }: Fixture) => !away && !from;
export const hasResult = ({ status }: Fixture) => status === 'played' || status === 'awarded';
export const hasScore = (fixture: Fixture) => hasResult(fixture) || fixture.status === 'in-progress';

/** A bye is bowled, but in snooker it is a night off. */
export const isToPlay = (fixture: Fixture) =>
  ['scheduled', 'in-progress'].includes(fixture.status) &&
  !fixture.struck &&
  !(isBye(fixture) && fixture.matches);

export function sideNamesOf(fixture: Fixture): [string, string] {
  const absent = hasResult(fixture) ? 'Nobody' : 'To be decided';
  return [fixture.home?.name ?? absent, fixture.away?.name ?? (isBye(fixture) ? 'Bye' : absent)];
}

/** What sets it apart from one that is simply due or played, if anything. */
export function markOf({ struck, postponed, status, outcome, from }: Fixture): string | undefined {
  if (struck) return 'struck';
  if (postponed && status === 'scheduled') return 'postponed';
  if (from && outcome === 'draw') return 'level';
  return status === 'scheduled' || status === 'played' ? undefined : status;
}

export const titleOf = (fixture: Fixture) => sideNamesOf(fixture).join(' v ');

export const dayOf = ({ date, postponed }: { date: string | null; postponed?: boolean }) =>
  date ? day(date) : postponed ? 'Postponed' : 'No date yet';

/** When and where on its day. A night off is nowhere. */
export const placeOf = (fixture: Fixture) =>
  isBye(fixture) && fixture.matches
    ? ''
    : [
        fixture.time,
        fixture.venue,
        fixture.lane && `Lane${/\d\D+\d/.test(fixture.lane) ? 's' : ''} ${fixture.lane}`,
      ]
        .filter(Boolean)
        .join(' · ');

/** `left` is how many rounds of a knockout come after it. */
export function roundName(round: number | null, left?: number): string {
  if (round === null) return 'Other fixtures';
  return (left === undefined ? undefined : LAST_ROUNDS[left]) ?? `Round ${round}`;
}

function usualDate(fixtures: Fixture[]): string | null {
  const dates = fixtures.flatMap(({ scheduledFor, date }) => scheduledFor ?? date ?? []);
  const times = (date: string) => dates.filter((other) => other === date).length;
  return dates.toSorted((one, other) => times(other) - times(one))[0] ?? null;
}

/** The fixtures arrive in the order of their rounds. */
export function roundsOf(fixtures: Fixture[]): Round[] {
  const final = fixtures.findLast(({ from }) => from)?.round;
  return [...new Set(fixtures.map(({ round }) => round))].map((round) => {
    const own = fixtures.filter((fixture) => fixture.round === round);
    const name = roundName(round, final && round ? final - round : undefined);
    return { round, name, date: usualDate(own), fixtures: own };
  });
}
