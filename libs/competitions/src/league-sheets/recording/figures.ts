import { playersNow } from '@scorebook/players';
import type { CompetitionEvent, CompetitionState } from '../../domain/competition/competition';
import { handicapOn } from '../../domain/competition/handicaps';
import { wrongFormat } from '../../domain/formats/format';
import { type Who, byPlayer, whoAmong } from '../../domain/identity';
import { isSnooker, lenderOf } from '../../domain/rules';
import { handicapsIn } from '../../records/handicaps';
import type { RosterRow } from '../reading/league-sheet';
import type { Recording } from './recording';
import { decide } from './teams';

/** The rosters' entering averages, carried games and handicaps. */
export async function setFigures(recording: Recording, rows: RosterRow[]): Promise<void> {
  if (rows.length === 0) return;
  const { unit, plan, calendar } = recording;
  const competition = await recording.competition();
  const who = whoAmong(
    await playersNow(
      unit,
      [...competition.averages, ...competition.carried].map(({ playerId }) => playerId),
    ),
  );
  const [known, handicaps] = [figuresIn(competition, who), await handicapsIn(unit, competition, calendar)];
  const today = calendar.today();
  for (const row of rows) {
    const { player, average, carried, handicap } = row;
    if (!player || (average ?? carried ?? handicap) === undefined) continue;
    const position = unit.position;
    await recording.attempt(row, async () => {
      const [playerId = ''] = await recording.idsOf(row, [player]);
      const set = async (
        what: string,
        before: string | undefined,
        after: string,
        event: CompetitionEvent,
      ) => {
        if (before === after) return;
        if (event.type === 'HandicapSet' && lenderOf(competition.rules))
          throw wrongFormat("This competition uses another's handicaps. Set it there.");
        if (before !== undefined)
          recording.differs(row, playerId, `${what} of ${before} for ${player}`, after);
        await decide(recording, event);
      };
      if (isSnooker(competition.rules)) {
        const own = handicaps.get(playerId);
        if (handicap === undefined || (handicap === 0 && !own)) return;
        // One that has since been changed in Scorebook stands.
        if (
          own?.some((each) => each.handicap === handicap) &&
          !recording.terms.takesBack?.includes('match-corrected')
        )
          return;
        const before = own?.some((each) => each.handicap !== 0) ? String(handicapOn(today, own)) : undefined;
        await set('a handicap', before, String(handicap), {
          type: 'HandicapSet',
          data: { playerId, handicap, from: today },
        });
        return;
      }
      if (average !== undefined)
        await set('an average', known.averages.get(playerId)?.average?.toString(), String(average), {
          type: 'AverageSet',
          data: { playerId, average },
        });
      if (carried)
        await set('a total', inWords(known.carried.get(playerId)), inWords(carried) ?? '', {
          type: 'GamesCarried',
          data: { playerId, ...carried },
        });
    });
    plan.mark(row, unit.position > position);
  }
}

const figuresIn = ({ averages, carried }: CompetitionState, who: Who) => ({
  averages: byPlayer(averages, who),
  carried: byPlayer(carried, who),
});

const inWords = (carried?: RosterRow['carried']) =>
  carried?.games ? `${carried.pins} in ${carried.games} games` : undefined;
