import type { Calendar } from '@scorebook/settings';
import { type SheetSource, readShapes } from '@scorebook/tables';
import type { Competition } from '../../domain/competition/competition';
import { formatOf } from '../../domain/formats';
import { isSnooker, sportOf } from '../../domain/rules';
import { readBowlingCards } from './bowling-cards';
import { readBowlingSingles } from './bowling-singles';
import { Cells } from './cells';
import { readFixtures } from './fixtures';
import type { LeagueSheet, Shape, Team } from './league-sheet';
import { readRosters } from './rosters';
import { BOWLING_SINGLES, shapesFor } from './shapes';
import { readSnookerCards } from './snooker-cards';

interface LeagueSource extends SheetSource {
  shape?: Shape;
  scores?: 'frames' | 'points';
}

/** All that the file says, or a refusal that lists the bad rows. */
export async function readLeagueSheet(source: LeagueSource, competition: Competition, calendar: Calendar) {
  const { rules, entrants } = competition;
  const ofSingles =
    entrants.length > 0 && entrants.every(({ name, playerIds }) => name === null && playerIds.length === 1);
  const whole: LeagueSheet = {
    teams: [],
    rosters: [],
    fixtures: [],
    ties: [],
    cards: [],
    outings: [],
    walkovers: [],
    names: new Map(),
  };
  const teams = new Map<string, Team>();
  const shapes = shapesFor(sportOf(rules), ofSingles, source.shape);
  const reading = await readShapes(source, shapes, calendar, (sheet, kind) => {
    const cells = new Cells(sheet, whole, teams, formatOf(competition).isBracket);
    if (kind.shape === 'rosters') return readRosters(cells);
    if (kind.shape === 'fixtures') return readFixtures(cells, rules);
    if (isSnooker(rules)) return readSnookerCards(cells, rules, source.scores);
    return (kind === BOWLING_SINGLES ? readBowlingSingles : readBowlingCards)(cells, rules);
  });
  return { ...reading, whole };
}
