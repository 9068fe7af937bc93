import { capitalised, day } from '../widgets/wording';

const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const THING = '(frame|match|game|player|fixture|competition|entrant|season)';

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
  content: 'the file',
  id: 'the address',
  stream: 'the address',
  contest: 'the address',
  url: 'the address',
  framesWon: 'the frames won',
  mends: 'a mended line',
};

const wordsFor = (field: string) =>
  FIELDS[field] ?? `the ${field.replace(/Id$/, '').replace(/[A-Z]/g, (first) => ` ${first.toLowerCase()}`)}`;

const REWORDINGS: [string, string][] = [
  [`no ([a-z ]+) with the id ${ID}`, 'no such $1'],
  [`: its id is ${ID}`, ''],
  [`,? as ${ID}`, ''],
  [`\\bin ${THING} ${ID}`, 'in a $1'],
  [`\\b${THING} ${ID}`, 'that $1'],
  [`(the id )?${ID}`, 'it'],
  ['must be (a|an) (UUID|id)\\b[^.]*', 'is not one that Scorebook gave out'],
  [
    'give (its|their) (roles?)( by their letters, \\w+ and \\w+,)? in columns \\([^)]*\\)',
    'choose $1 $2 above',
  ],
  [' \\(or give player, [^)]*\\)', ''],
  [' \\(--[a-z- ]+\\)', ''],
  // The page has buttons and fields for these.
  [' To correct [a-z ]+, import with replace[^.]*\\.', ''],
  ['import it with replace', 'make the record follow this file'],
  ['only replace brings', 'only replacing it brings'],
  ['Give it as framesWon, or.*', 'If so, choose Frames won.'],
  [',? with (Reopen(Season|Competition|Fixture)|ChangeEntrant|AddFixture|CorrectFrame)', ''],
  ['send the card with replace', 'replace the card'],
  ['teamSize is', 'the rules allow'],
  ['firstDate,', 'first date,'],
  ['(.+) is already on the roster of \\1\\..*', '$1 has already entered.'],
  ['Use WithdrawEntrant', 'Withdraw it instead'],
  ['use RemovePlay and then AddPlay with home', 'take the game out of the fixture and tie it in again'],
  [' For a bye, give null as away\\.', ''],
  [' as (playedOn|number)\\b', ''],
  ['give unfinished: "withdraw"', 'say so below'],
  ['give scores: [^.]*', 'Say above what they are'],
  ['give dateOrder(: dmy[^.]*)?', 'say how dates are written'],
  ['give encoding', 'choose the encoding below'],
  ['dateOrder says', 'you said'],
  ['from \\((\\S+)\\) is after to \\((\\S+)\\)', 'the first day, $1, is after the last, $2'],
];

/** Scorebook writes for programmers too. This takes out the ids, field names and flags that only they need. */
export function plainly(message: string, faults: { field?: string }[] = []): string {
  let text = REWORDINGS.reduce((text, [from, to]) => text.replace(new RegExp(from, 'gi'), to), message);
  for (const name of new Set(faults.flatMap(({ field }) => field?.match(/^\w+/) ?? [])))
    text = text.replace(
      new RegExp(`(^|\\. )${name}(?:\\[\\d+\\]|\\.\\w+)*(?=[ :])`, 'g'),
      `$1${wordsFor(name)}`,
    );
  return text
    .replace(/(?<=\b(?:on|of) )\d{4}-\d\d-\d\d\b/g, (date) => (Date.parse(date) ? day(date) : date))
    .replace(/(?<=^|\. )(the|that|say|what|it)\b/g, capitalised);
}

/** The recorded thing that a message speaks of. */
export const idIn = (message: string) => new RegExp(ID).exec(message)?.[0];
