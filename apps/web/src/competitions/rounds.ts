import { today } from '../session/caller';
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

/** One that was left half recorded on an earlier day is not being played. */
export const isLive = ({ status, date, matches, games }: Fixture) =>
  status === 'in-progress' &&
  (date === today() || (matches ?? games ?? []).some((play) => play.status === status));

function stateOf(fixture: Fixture): string | false {
  const { struck, postponed, status, outcome, from } = fixture;
  if (struck) return 'struck';
  if (status === 'scheduled') return postponed && 'postponed';
  if (status === 'in-progress') return isLive(fixture) ? status : 'unfinished';
  return from && outcome === 'draw' ? 'level' : status !== 'played' && status;
}

/** What sets it apart from one that is simply due or played. */
export function marksOf(fixture: Fixture): string[] {
  const { agreement, correctedAt } = fixture;
  const isUnsettled = agreement === 'waiting' || agreement === 'disputed';
  return [stateOf(fixture), isUnsettled && agreement, correctedAt && 'corrected'].flatMap(
    (mark) => mark || [],
  );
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
