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
  id: 'the address',
  stream: 'the address',
  contest: 'the address',
  url: 'the address',
  framesWon: 'the frames won',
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
  [' \\(--[a-z- ]+\\)', ''],
  // The page has buttons and fields for these.
  ['Give it as framesWon, or.*', 'If so, choose Frames won.'],
  [',? with (Reopen(Season|Competition|Fixture)|ChangeEntrant|AddFixture|CorrectFrame)', ''],
  ['send the card with replace', 'replace the card'],
  ['teamSize is', 'the rules allow'],
  ['firstDate,', 'first date,'],
  ['and lanes has only (\\d+)', 'and there are lanes for only $1'],
  ['(.+) is already on the roster of \\1\\..*', '$1 has already entered.'],
  ['UndoDraw with round takes them back', 'Choose another, or take it back first'],
  ['Use WithdrawEntrant', 'Withdraw it instead'],
  ['use RemovePlay and then AddPlay with home', 'take the game out of the fixture and tie it in again'],
  [' For a bye, give null as away\\.', ''],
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
