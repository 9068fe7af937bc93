// Scores without their players or their day, by which a mended row is still known.

import type { Records, Stream } from '@scorebook/event-store';
import { playThatCounts } from '../../domain/facts';
import type { Fixture } from '../../domain/fixture/fixture';
import { type Play, isMatch } from '../../domain/play';
import { type Pair, sumOfPairs } from '../../domain/sides';
import { sheetsWithFrames } from '../../records/results';
import type { Entry } from '../reading/league-sheet';

/** Counts and team scores are often equal by chance. */
export const isTelling = (mark: string): boolean => !mark.startsWith('count');

const markOf = (kind: string, pair: Pair<number>) => `${kind} ${pair.toSorted().join('-')}`;

export function marksOfEntry({ matches = [], outings, score }: Entry): string[] {
  const marks = [
    ...matches.flatMap(({ frames, framesWon }) =>
      typeof frames === 'object'
        ? markOf('points', sumOfPairs(frames.map(({ scores }) => scores)))
        : framesWon
          ? markOf('count', framesWon)
          : [],
    ),
    ...(outings ?? [])
      .flatMap((outing) => outing?.lines ?? [])
      .flatMap(({ scores }) => scores.filter((each) => typeof each === 'number').map(String)),
  ];
  return marks.length === 0 && score ? [markOf('count', score)] : marks;
}

/** Of these plays, or else of all that it has. */
export async function marksOfFixture(
  records: Records,
  fixture: Stream<Fixture>,
  only?: Play[],
): Promise<string[]> {
  const { plays, teamScore } = fixture.state;
  const state = { ...fixture.state, plays: only?.map((play) => ({ ...play, addedAt: 0 })) ?? plays };
  const marks = (await sheetsWithFrames(records, [{ ...fixture, state }])).flatMap((sheet) =>
    playThatCounts(sheet).flatMap(({ playId }) => {
      const result = sheet.results[playId];
      if (!result) return [];
      if (!isMatch(result)) return result.bowlers.map(({ score }) => String(score));
      return result.totals ? markOf('points', result.totals) : markOf('count', result.framesWon);
    }),
  );
  return teamScore && !only ? [...marks, markOf('count', teamScore.score)] : marks;
}
