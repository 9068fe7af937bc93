import type { Competition } from '../competition/competition';
import type { FixtureSummary } from '../scoring/scored';
import type { Format } from './format';
import { knockout } from './knockout';
import { league } from './league';

const BY_NAME = { league, knockout };

export const formatOf = ({ format }: Pick<Competition, 'format'>): Format => BY_NAME[format];

/** A knockout has one as soon as its final is won, and a league not until it is closed. */
export const winnerOfCompetition = (
  competition: Competition,
  fixtures: readonly FixtureSummary[],
): string | null =>
  competition.closing ? competition.closing.winnerId : formatOf(competition).winnerOf(fixtures, null);
