import { forEachSide } from '@competitions/sides';
import { get } from '../api/queries';
import type { Schemas } from '../api/types';
import type { Fixture } from '../competitions/competition';
import { useAnswer } from '../live/use-answer';
import { pairOf } from '../snooker/sides';
import { type TypedMatch, blankMatch, onCard } from './snooker-draft';
import type { WrittenCard } from './written-card';

export interface RecordedMatch extends TypedMatch {
  matchId?: string;
  /** It was scored stroke by stroke, which no card can say again. */
  isLive?: boolean;
}

async function asTyped(recorded: Schemas['FixtureMatchView']): Promise<RecordedMatch> {
  const { matchId, players, status, framesWon, forfeitedBy } = recorded;
  if (!matchId || !players) return { ...blankMatch([[], []]), kind: forfeitedBy ?? 'singles' };
  const people = forEachSide((side) => (players[side] ? pairOf(players[side]) : []));
  const blank = blankMatch(forEachSide((side) => people[side].map(({ name }) => name)));
  if (status !== 'finished') return { ...blank, matchId, isLive: true };

  const match = await get('/v1/snooker/matches/{id}', { path: { id: matchId } });
  const all = await Promise.all(match.frames.map((id) => get('/v1/snooker/frames/{id}', { path: { id } })));
  // A match that was tied in may have the away player first.
  const frames = all
    .filter(({ status }) => status === 'finished')
    .map((frame) => forEachSide((side) => frame.players.find(({ id }) => id === players[side]?.id)));
  const breaksBy = (playerId?: string) => [
    // A frame of doubles does not say which partner made a break.
    ...frames.flat().flatMap((side) => (side && side.id === playerId && !side.partner ? side.breaks : [])),
    ...match.breaks.flatMap((made) => (made.playerId === playerId ? made.points : [])),
  ];
  return {
    matchId,
    isLive: match.detail === 'shots',
    kind: blank.kind,
    detail: match.detail === 'count' ? 'frames' : 'points',
    seats: forEachSide((side) =>
      blank.seats[side].map(({ name }, place) => ({
        name,
        breaks: breaksBy(people[side][place]?.id).join(', '),
      })),
    ),
    frames: frames.map((sides) => forEachSide((side) => String(sides[side]?.score))),
    framesWon: forEachSide((side) => String(framesWon[side])),
  };
}

/** A fixture's matches as they would be typed, so that mending one score does not mean typing them all again. */
export const useRecordedMatches = ({ matches = [] }: Fixture) =>
  useAnswer(['recorded matches', matches], () => Promise.all(matches.map(asTyped)), ['result']);

/** With each match that is given by its id alone as it is recorded. */
export const writtenOut = (card: WrittenCard, recorded: RecordedMatch[]): WrittenCard => ({
  ...card,
  matches: card.matches?.map((match) => {
    const kept = !match.players && recorded.find(({ matchId }) => matchId && matchId === match.matchId);
    return kept ? onCard(kept) : match;
  }),
});
