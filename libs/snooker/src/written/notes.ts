import type { Records } from '@scorebook/event-store';
import type { Note } from '@scorebook/imports';
import { playersNow } from '@scorebook/players';
import {
  type LineError,
  type Warning,
  type Words,
  faultAt,
  forPrograms,
  say,
  warningAt,
} from '@scorebook/refusal';
import { framesWon, framesWonIn, matchAggregate, notationOf, sideOf, type WrittenResult } from '../domain';
import type { ResultRow } from '../result-sheet';
import type { Entry } from './entries';
import type { Meeting } from './meetings';

/** Like "Ann v Bob 2-0: 72(50)-31; 66-48, with Bob 30". */
export function inWords(names: string[], result: WrittenResult): string {
  const frames = result.frames.map(notationOf).join('; ');
  const breaks = result.breaks.map(({ seat, points }) => `${names[sideOf(seat)] ?? ''} ${points}`).join(', ');
  return `${names.join(' v ')} ${result.framesWon.join('-')}${frames && `: ${frames}`}${breaks && `, with ${breaks}`}`;
}

const namesOf = (people: { name: string }[]) => people.map(({ name }) => name);

export const rowInWords = (entry: Entry): string => inWords(namesOf(entry.entrants), entry);

export function meetingInWords({ players, readings: [reading], isVoid }: Meeting): string {
  const names = namesOf(players);
  return (reading ? inWords(names, reading) : names.join(' v ')) + (isVoid ? ', void' : '');
}

export function clashOf(entry: Entry, meeting: Meeting): LineError {
  const { id: matchId, playedOn } = meeting;
  const [players, after] = [namesOf(meeting.players), rowInWords(entry)];
  const cause = say`${players.join(' v ')} on ${playedOn} is already recorded with other frames or breaks${forPrograms(`, as ${matchId}. To correct it, import with replace and a reason`)}.`;
  return {
    ...faultAt(entry, cause),
    matchId,
    playedOn,
    players,
    before: meetingInWords(meeting),
    after,
    inFile: after,
  };
}

export async function tellOfMatch(
  { code, row: index = -1, playId }: Note,
  records: Records,
  rows: readonly ResultRow[],
): Promise<Warning> {
  const row = rows[index];
  const after = row && inWords(row.players, { ...row, framesWon: row.framesWon ?? framesWonIn(row.frames) });
  const at = (cause: Words): Warning => ({ ...warningAt(row ?? { line: 1 }, code, cause), after });
  if (playId === undefined)
    return {
      ...at(
        'it repeats scores that the sheet has for these players on that day. If rows were pasted twice, remove them.',
      ),
      playedOn: row?.playedOn,
      players: row?.players,
    };

  const { state: match } = await records.get(matchAggregate, playId);
  const { playedOn, playerIds } = match;
  const players = namesOf(playerIds.map(await playersNow(records, playerIds)));
  const facts = {
    matchId: playId,
    playedOn,
    players,
    before: inWords(players, { frames: [], framesWon: framesWon(match), breaks: match.breaks }),
  };
  const which = `${players.join(' v ')} on ${playedOn}`;
  switch (code) {
    case 'match-missing':
      return {
        code,
        ...say`${which} was imported before and is not in this sheet. If a date or name was mended, void ${forPrograms(`match ${playId}`, 'it')}.`,
        ...facts,
      };
    case 'same-as-another':
      return {
        ...at(
          say`it has the frame scores of ${which}${forPrograms(`, which is recorded as ${playId}`)}. If it is that match with a date or name mended, amend the match or undo its import first.`,
        ),
        ...facts,
      };
    case 'match-voided':
      return {
        ...at(
          say`it has play that was voided after it was recorded, and that stays void.${forPrograms(' To bring it back, use replace and accept match-voided.')}`,
        ),
        ...facts,
      };
    default:
      return {
        ...at(
          say`the match was corrected or amended after it was recorded, and that stands.${forPrograms(' To take that back, use replace and accept match-corrected.')}`,
        ),
        ...facts,
      };
  }
}
