import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  type CompetitionView,
  type FixtureView,
  GetCompetition,
  GetFixture,
  GetStandings,
  type StandingsView,
} from '@scorebook/competitions';
import { type InputClass, parseInput } from '@scorebook/fields';
import { GetPlayer, type ProfileView } from '@scorebook/reports';

/** What a messaging app shows for a link. */
export interface Preview {
  title: string;
  description: string;
}

const LEADERS = 3;

const STATUSES: Partial<Record<FixtureView['status'], string>> = {
  'in-progress': 'In progress',
  awarded: 'Awarded',
  cancelled: 'Cancelled',
};

/** They are made of what a visitor may read. So a card that waits is in none. */
@Injectable()
export class Previews {
  constructor(private readonly queryBus: QueryBus) {}

  async fixtures(id: string): Promise<Preview> {
    const fixture = await this.ask<FixtureView>(GetFixture, { id });
    const { competition, round, status, date, time, venue, lane } = fixture;
    return {
      title: headlineOf(fixture),
      description: listed(
        round === null ? competition : `${competition}, round ${round}`,
        fixture.postponed ? 'Postponed' : STATUSES[status],
        date && (time ? `${dayInWords(date)}, ${time}` : dayInWords(date)),
        venue,
        lane && `Lanes ${lane}`,
      ),
    };
  }

  async competitions(id: string): Promise<Preview> {
    const { name, sport, format, winner, entrants } = await this.ask<CompetitionView>(GetCompetition, { id });
    const table = format === 'league' ? (await this.ask<StandingsView>(GetStandings, { id })).items : [];
    const leaders = table.some(({ played }) => played > 0) ? table.slice(0, LEADERS) : [];
    const standing = listed(
      winner && `Won by ${winner}`,
      ...leaders.map((row) => `${row.position}. ${row.name}, ${counted(row.points, 'point')}`),
    );
    return {
      title: name,
      description: standing || `A ${sport} ${format} with ${counted(entrants.length, 'entrant')}`,
    };
  }

  async players(id: string): Promise<Preview> {
    const { name, snooker, bowling } = await this.ask<ProfileView>(GetPlayer, { player: id });
    const figures = listed(
      snooker && `Snooker: won ${snooker.wins} of ${counted(snooker.frames, 'frame')}`,
      snooker?.highestBreak && `Highest break ${snooker.highestBreak}`,
      bowling && `Bowling: average ${bowling.leagueAverage} over ${counted(bowling.games, 'game')}`,
      bowling && `High game ${bowling.highGame}`,
    );
    return { title: name, description: figures || 'No results yet' };
  }

  private ask<Answer>(type: InputClass, fields: object): Promise<Answer> {
    return this.queryBus.execute(parseInput(type, fields));
  }
}

/** Bowling is told by its points, and not by its pins. */
function headlineOf({ home, away, from, status, games, points, score }: FixtureView): string {
  const unknown = status === 'awarded' ? 'Nobody' : 'To be decided';
  if (!away && !from) return `${home?.name ?? unknown} (bye)`;
  const isPlayed = status === 'played' || status === 'in-progress';
  const between = isPlayed ? (games ? points : score).join('–') : 'v';
  return `${home?.name ?? unknown} ${between} ${away?.name ?? unknown}`;
}

const listed = (...parts: (string | 0 | null | undefined)[]) => parts.filter(Boolean).join(' · ');

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

const dayInWords = (date: string) =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
