import type { Competition, Entry } from '../domain/competition/competition';
import type { PlayersNow } from '../domain/identity';
import { inFull } from '../domain/rules';
import type { Part } from '../domain/scoring/table-rules';

type Facts = Partial<Record<string, string>>;

/** Like "seed from none to 2; name from Owls to Night Owls". */
function changesBetween(before: Facts, after: Facts): string {
  return Object.keys({ ...before, ...after })
    .filter((fact) => before[fact] !== after[fact])
    .map((fact) => `${fact} from ${before[fact] ?? 'none'} to ${after[fact] ?? 'none'}`)
    .join('; ');
}

/** `points: { win: 2 }` is the fact "points, win", and `teamSize` is "team size". */
function factsIn(rules: object, within = ''): [string, string][] {
  return Object.entries(rules).flatMap(([field, value]: [string, unknown]): [string, string][] => {
    const fact = within + field.replace(/[A-Z]/g, (first) => ` ${first.toLowerCase()}`);
    if (field === 'parts')
      return [
        [
          fact,
          (value as Part[]).map(({ name, firstRound }) => `${name} (round ${firstRound})`).join(', ') ||
            'none',
        ],
      ];
    if (Array.isArray(value)) return [[fact, value.join(', ') || 'none']];
    if (typeof value === 'boolean') return [[fact, value ? 'yes' : 'no']];
    if (typeof value === 'string' || typeof value === 'number') return [[fact, String(value)]];
    return value ? factsIn(value, `${fact}, `) : [];
  });
}

export function changesToTerms(before: Competition, after: Competition): string {
  const factsOf = ({ name, rules }: Competition) => ({ name, ...Object.fromEntries(factsIn(inFull(rules))) });
  const season = before.seasonId === after.seasonId ? '' : 'its season';
  return [changesBetween(factsOf(before), factsOf(after)), season].filter(Boolean).join('; ');
}

export function changesToEntry(before: Entry, after: Entry, players: PlayersNow): string {
  const factsOf = ({ name, playerIds, captainIds, seed, venue, homeDay, time }: Entry) => ({
    name: name ?? undefined,
    roster: playerIds.map((id) => players(id).name).join(', ') || undefined,
    captains: captainIds?.map((id) => players(id).name).join(', ') || undefined,
    seed: seed?.toString(),
    venue: venue ?? undefined,
    'home day': homeDay ?? undefined,
    time: time ?? undefined,
  });
  return changesBetween(factsOf(before), factsOf(after));
}
