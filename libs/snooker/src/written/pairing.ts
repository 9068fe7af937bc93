import { addTo } from '@scorebook/event-store';
import {
  type Addition,
  compare,
  type Fingerprint,
  FINGERPRINTS,
  type Standing,
  STANDINGS,
  turned,
  type WrittenResult,
} from '../domain';
import { type Entry, idsIn } from './entries';
import { idsOf, type Listing, type Meeting, meetingKey } from './meetings';

/**
 * Pairs rows with recorded meetings, the most alike first, so that re-sorting a sheet changes nothing. The other rows
 * of a day and two players go in order. A void match has given up its place, and when the sheet may bring it back,
 * whatever took that place comes before it. A row that was mended after its match was amended finds it last.
 */
export function pairUp(
  entries: readonly Entry[],
  meetings: readonly Meeting[],
  bringsBack: boolean,
): Map<Entry, Meeting> {
  const pairs = new Map<Entry, Meeting>();
  const taken = new Set<Meeting>();

  function pairBy(
    keysOfMeeting: (meeting: Meeting) => string[],
    keysOfEntry: (entry: Entry) => Iterable<string>,
  ): void {
    // Each queue has its first meeting last.
    const queues = new Map<string, Meeting[]>();
    for (const meeting of meetings.toReversed())
      if (!taken.has(meeting)) for (const key of keysOfMeeting(meeting)) addTo(queues, key, meeting);
    if (queues.size === 0) return;
    for (const entry of entries) {
      if (pairs.has(entry)) continue;
      for (const key of keysOfEntry(entry)) {
        const meeting = firstOf(queues.get(key) ?? [], taken);
        if (!meeting) continue;
        pairs.set(entry, meeting);
        taken.add(meeting);
        break;
      }
    }
  }
  const pairAlike = (standing: Standing, which: (meeting: Meeting) => boolean = () => true) => {
    for (const fingerprint of FINGERPRINTS)
      pairBy(
        (meeting) => (which(meeting) ? keysOfReadings(meeting, standing, fingerprint) : []),
        (entry) => keysOfRow(entry, fingerprint),
      );
  };

  for (const standing of STANDINGS)
    pairAlike(standing, ({ isVoid }) => !(bringsBack && isVoid && standing === 'voided'));
  const pairInOrder = (lineUpsOf: (meeting: Meeting) => Omit<Listing, 'id'>[]) =>
    pairBy(
      (meeting) =>
        meeting.isVoid
          ? []
          : lineUpsOf(meeting).map(({ playedOn, players }) => meetingKey(playedOn, idsOf(players))),
      (entry) => [meetingKey(entry.playedOn, idsIn(entry))],
    );
  pairInOrder((meeting) => (meeting.isDoubles ? [] : [meeting]));
  if (bringsBack) pairAlike('voided');
  pairInOrder(({ readings }) => readings.filter(({ standing }) => standing === 'amended'));
  return pairs;
}

function firstOf(queue: Meeting[], taken: ReadonlySet<Meeting>): Meeting | undefined {
  let meeting = queue.pop();
  while (meeting && taken.has(meeting)) meeting = queue.pop();
  return meeting;
}

function keysOfReadings({ readings }: Meeting, standing: Standing, { ofReading }: Fingerprint): string[] {
  return readings.flatMap((reading) => {
    const fingerprint = reading.standing === standing ? ofReading(reading) : null;
    return fingerprint === null ? [] : [reading.playedOn, ...idsOf(reading.players), fingerprint].join(' ');
  });
}

function* keysOfRow(entry: Entry, { ofRow }: Fingerprint): Generator<string> {
  const [home, away] = idsIn(entry);
  yield [entry.playedOn, home, away, ofRow(entry)].join(' ');
  yield [entry.playedOn, away, home, ofRow(turned(entry))].join(' ');
}

/** The standing of the first reading that the row agrees with, what it adds to the current one, or that it differs. */
export function standingOfRow(entry: Entry, meeting: Meeting): Standing | Addition | 'differs' {
  const key = meetingKey(entry.playedOn, idsIn(entry));
  for (const reading of meeting.readings) {
    if (meetingKey(reading.playedOn, idsOf(reading.players)) !== key) continue;
    const likeness = compare(inOrderOf(reading, entry), reading, meeting);
    if (likeness !== 'differs')
      return likeness !== 'same' && reading.standing === 'current' ? likeness : reading.standing;
  }
  return 'differs';
}

/** The row in the match's order of sides. It may go by the names from before an amendment: the scores then tell. */
export function asInMatch(entry: Entry, { readings, players }: Meeting): WrittenResult {
  const key = meetingKey(entry.playedOn, idsIn(entry));
  const numbersIn = ({ frames, framesWon }: WrittenResult) =>
    entry.frames.length > 0 ? frames.flatMap(({ scores }) => scores) : framesWon;
  const [best] = readings
    .filter((reading) => meetingKey(reading.playedOn, idsOf(reading.players)) === key)
    .map((reading) => {
      const [result, known] = [inOrderOf(reading, entry), numbersIn(reading)];
      return {
        result,
        agreeing: numbersIn(result).filter((number, index) => number === known[index]).length,
      };
    })
    .sort((one, other) => other.agreeing - one.agreeing);
  return best?.result ?? inOrderOf({ players }, entry);
}

export function inOrderOf({ players }: Pick<Listing, 'players'>, entry: Entry): WrittenResult {
  return idsIn(entry)[0] === players[0].id ? entry : turned(entry);
}
