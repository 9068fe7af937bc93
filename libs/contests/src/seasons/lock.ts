import { forPrograms, say } from '@scorebook/refusal';
import type { PlayRule } from '../all-play';
import { closedSeasons } from './directory';
import { covers, seasonClosed } from './season';

/** Nothing may add, change or void play of a closed season, or move it in or out. */
export const closedSeasonsStay: PlayRule = async (changes, records) => {
  for (const { state: season } of await closedSeasons(records)) {
    for (const { kind, before, after } of changes) {
      const locked = [before, after].find((play) => play && covers(season, kind.sport, play.playedOn));
      if (!locked) continue;
      throw seasonClosed(
        season,
        say`, so no ${kind.aggregate.noun} of ${locked.playedOn} can be added or changed. An admin can reopen it${forPrograms(' with ReopenSeason')}.`,
      );
    }
  }
};
