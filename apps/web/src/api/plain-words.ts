import { capitalised, day } from '../widgets/wording';
import type { Problem } from './types';

/** A refusal's fault, a doubt or a warning. */
interface Said {
  message: string;
  plain?: string;
  field?: string;
}

const FIELDS_NAMED = 3;

/** Fields whose names do not make plain words by themselves. */
const FIELDS: Partial<Record<string, string>> = {
  playedOn: 'the date',
  from: 'the first day',
  to: 'the last day',
  into: 'the other player',
  bestOf: 'the number of frames',
  reds: 'the number of reds',
  redsDown: 'the number of reds lost',
  number: 'the game number',
  remove: 'the number of steps',
  insert: 'what really happened',
  minGames: 'the number of games to qualify',
  minFrames: 'the number of frames to qualify',
  playId: 'the match or game',
  firstDate: 'the first date',
  everyDays: 'the days between rounds',
  skipDates: 'the dates skipped',
  meetings: 'the number of meetings',
  matches: 'a match on the card',
  home: 'the home side',
  away: 'the away side',
  id: 'the address',
  stream: 'the address',
  contest: 'the address',
  url: 'the address',
  framesWon: 'the frames won',
};

/** A path, like `matches.0.playedOn`, goes by its last name. */
function wordsFor(path: string): string {
  const field = path.match(/[a-z]+/gi)?.at(-1) ?? '';
  return (
    FIELDS[field] ?? `the ${field.replace(/Id$/, '').replace(/[A-Z]/g, (first) => ` ${first.toLowerCase()}`)}`
  );
}

/** Where Scorebook's message is for programmers, it sends a plain one too. */
export function plainly({ message, plain = message, field }: Said): string {
  const text =
    field && plain.startsWith(`${field} `) ? capitalised(wordsFor(field)) + plain.slice(field.length) : plain;
  return text.replace(/(?<=\b(?:on|of) )\d{4}-\d\d-\d\d\b/g, (date) => (Date.parse(date) ? day(date) : date));
}

export function refusalInWords({ detail, plain, errors = [] }: Problem): string {
  const ofFields = errors.filter(({ field }) => field).slice(0, FIELDS_NAMED);
  return (ofFields.length > 0 ? ofFields : [{ message: detail, plain }]).map(plainly).join(' ');
}
