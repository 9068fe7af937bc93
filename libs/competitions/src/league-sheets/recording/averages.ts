import { type Records } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import type { Competition } from '../../domain/competition/competition';
import { type Scoresheet, playThatCounts, resultIn } from '../../domain/facts';
import { earliestOf } from '../../domain/fixture/fixture';
import { byPlayer, whoAmong } from '../../domain/identity';
import type { GameResult } from '../../domain/play';
import { rulesOf } from '../../domain/rules';
import { type Tally, averageOf } from '../../domain/scoring/averages';
import { sum } from '../../domain/sides';

interface Game {
  fixtureId: string;
  date: string;
  score: number;
  changedAt: number;
}

/** Each bowler's games so far, so that a season's averages need no scoring of the whole for each card. */
export class Averages {
  private readonly games = new Map<string, Game[]>();

  /** As the fixtures now stand. */
  async note(records: Records, sheets: readonly Scoresheet[]): Promise<void> {
    for (const sheet of sheets) {
      const { playerIds } = sheet.state.past;
      const who = whoAmong(await playersNow(records, playerIds));
      for (const id of playerIds.map(who))
        this.games.set(
          id,
          (this.games.get(id) ?? []).filter(({ fixtureId }) => fixtureId !== sheet.id),
        );
      const plays = sheet.state.cancelled ? [] : playThatCounts(sheet);
      const date = earliestOf(plays.map(({ playedOn }) => playedOn)) ?? '';
      for (const { playId } of plays) {
        const { bowlers, resultPosition } = resultIn(sheet, playId) as GameResult;
        for (const { playerId, score } of bowlers)
          if (score !== null)
            this.games
              .get(who(playerId))
              ?.push({ fixtureId: sheet.id, date, score, changedAt: resultPosition ?? 0 });
      }
    }
  }

  /** The average that the rules give a bowler on a day, and the last position in the log that it rests on. */
  async workedOutIn(records: Records, competition: Competition) {
    const who = whoAmong(
      await playersNow(
        records,
        [...competition.averages, ...competition.carried].map(({ playerId }) => playerId),
      ),
    );
    const [averages, carried] = [byPlayer(competition.averages, who), byPlayer(competition.carried, who)];
    return (playerId: string, fixtureId: string, date: string, tonight: number[]) => {
      const games = (this.games.get(playerId) ?? []).filter(
        (game) => game.date < date && game.fixtureId !== fixtureId,
      );
      const [entering, brought] = [averages.get(playerId), carried.get(playerId)];
      const earlier = tallyOf(
        games.map(({ score }) => score),
        brought,
      );
      const grounds = { entering: entering?.average, earlier, tonight: tallyOf(tonight) };
      return {
        average: averageOf(rulesOf('bowling', competition.rules), grounds).average,
        changedAt: Math.max(
          entering?.position ?? 0,
          brought?.position ?? 0,
          ...games.map(({ changedAt }) => changedAt),
        ),
      };
    };
  }
}

function tallyOf(scores: number[], { games, pins }: Tally = { games: 0, pins: 0 }): Tally | undefined {
  return games + scores.length > 0 ? { games: games + scores.length, pins: pins + sum(scores) } : undefined;
}
