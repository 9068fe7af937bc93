import { sharedServer } from '../support/club';
import { codesOf, leaguesIn } from './league';

const club = sharedServer();
const { leagueOf } = leaguesIn(club);
let made = 0;

describe('Home and Away, among single bowlers', () => {
  async function singles(rules: object, more = {}) {
    const league = await leagueOf('bowling', rules, more);
    const [home, away] = [`Rex ${++made}`, `Sue ${made}`];
    for (const player of [home, away]) await league.send('AddEntrant', { players: [player] });
    const sheet = (headings: string, ...rows: string[]) => [
      `Date,Home,Away,${headings}`,
      ...rows.map((row) => `2024-08-05,${home},${away},${row}`),
    ];
    return { ...league, home, sheet };
  }

  it.each([
    ['Score', '180-170; 150-190'],
    ['Score', '180-170', '150 – 190'],
    ['Game,Home score,Away score', '2,150,190', '1,180,170'],
    ['Game 1,Game 2,Score,Home points,Away points', '180-170,150-190,330-360,1,2'],
  ])('are their cards, under %s', async (headings, ...rows) => {
    const league = await singles({ games: 2 });
    const sheet = league.sheet(headings, ...rows);
    expect(await league.load(sheet)).toMatchObject({ imported: 1, shape: ['bowling-cards'], warnings: [] });
    expect(await league.fixtures()).toMatchObject([
      { status: 'played', points: [1, 2], games: [{ totals: [180, 170] }, { totals: [150, 190] }] },
    ]);
    expect(await league.load(sheet)).toMatchObject({ importId: null });
  });

  it('take a bye, a blind, a newcomer, a total and a fixture to come', async () => {
    const league = await singles({ games: 2 });
    await league.load([
      'Date,Home,Away,Score,Home points,Away points',
      `2024-08-05,Bye,${league.home},140; 141,,`,
      `2024-08-12,${league.home},Tam,150-blind; 151-99,,`,
      `2024-08-19,Tam,${league.home},310-320,1,2`,
      `2024-08-26,${league.home},Tam,,,`,
    ]);
    const byDate = (await league.fixtures()).sort((one, other) => one.date.localeCompare(other.date));
    expect(byDate.map(({ score, detail }) => [...score, detail])).toEqual([
      [281, 0, 'card'],
      [301, 188, 'card'],
      [310, 320, 'score'],
      [0, 0, 'card'],
    ]);
    expect((await league.get()).entrants[2]).toMatchObject({ name: 'Tam', named: false });
  });

  it('drop no score without a word', async () => {
    const league = await singles({ games: 2 });
    const refusal = async (...sheet: [string, string]) =>
      codesOf(await league.refusal(league.sheet(...sheet)));
    expect(await refusal('Score', '280-270')).toEqual(['unlikely-result']);
    expect(await refusal('Game 1,Game 2,Score', '180-170,150-190,330-350')).toEqual(['columns-disagree']);
    for (const score of [
      '180',
      '540-510',
      '180-170; 150',
      '180-170; 350-190',
      '180-170; 1-2; 3-4',
      '180-170 (2)',
    ])
      expect([score, await refusal('Score', score)]).toEqual([score, 'invalid-file']);
    const nameless = ['Date,Home,Away,Score', `2024-08-05,${league.home},,180-170; 150-190`];
    expect((await league.refusal(nameless)).detail).toContain('has no name');
    const cup = await singles({ games: 1 }, { format: 'knockout' });
    expect(codesOf(await cup.load(['Date,Home,Away,Score', `2024-08-05,${cup.home},Bye,177`]))).toEqual([
      'fixture-skipped',
    ]);
  });
});
