import fs from 'node:fs';
import { folderOf } from '../support/club';
import type { Scorebook } from '../support/scorebook';
import { sheetOf } from './night';

export function leaguesIn(club: Scorebook) {
  let made = 0;

  async function leagueOf(sport: string, rules: object, more = {}) {
    const name = `League ${++made}`;
    const competitionId = (await club.send('CreateCompetition', { name, sport, rules, ...more })).competition
      .id;
    const get = (route = '') => club.get(`/v1/competitions/${competitionId}${route}`);
    const send = (command: string, body: object) => club.send(command, { competitionId, ...body });
    const fixtures = async () => (await get('/fixtures')).items;
    return {
      ...{ name, competitionId, get, send, fixtures },
      load: (rows: string[], more = {}) => send('ImportLeagueSheet', sheetOf(rows, more)),
      refusal: async (rows: string[], more = {}) =>
        (await club.attempt('ImportLeagueSheet', { competitionId, ...sheetOf(rows, more) })).body,
      results: async () =>
        (await fixtures()).map(
          ({ date, home, away, score }) => `${date} ${home?.name} ${score.join('-')} ${away?.name}`,
        ),
      answers: async () => [
        (await get()).entrants,
        (await get('/players')).items,
        (await get('/standings')).items,
        (await fixtures()).map((fixture: object) => ({ ...fixture, version: 0 })),
      ],
    };
  }

  async function exportOf({ competitionId }: { competitionId: string }) {
    const answer = await fetch(`${club.url}/v1/competitions/${competitionId}/sheet`, {
      headers: { authorization: `Bearer ${await club.createKey(`desk-${++made}`, 'viewer')}` },
    });
    return `${folderOf({ 'league.xlsx': Buffer.from(await answer.arrayBuffer()) })}/league.xlsx`;
  }

  return { leagueOf, exportOf };
}

export const example = (name: string) =>
  fs.readFileSync(`examples/${name}-league.csv`, 'utf8').trim().split('\n');
export const mended = (rows: string[], from: string, to: string) => rows.map((row) => row.replace(from, to));
export const codesOf = ({ doubts, warnings, code }) => (doubts ?? warnings)?.map((each) => each.code) ?? code;
export const PUBS = { matches: 3, bestOf: 1, points: { frame: 1 } };
export const DOUBLES = { teamSize: 2, handicap: { basis: 200, percent: 100 } };
