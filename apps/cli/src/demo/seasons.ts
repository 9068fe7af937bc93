import type { Club } from './club';

const AWARDS = [
  {
    award: 'best-junior',
    title: 'Best junior',
    sport: 'bowling',
    figure: 'average',
    group: 'Juniors',
    qualified: true,
  },
  { award: 'most-200s', title: 'Most 200s', sport: 'bowling', figure: 'twoHundreds' },
  { award: 'best-potter', title: 'Best potter', sport: 'snooker', figure: 'potSuccess' },
];

/** Closes last season with its awards, and gives the name of this one, which is half over. */
export async function keepSeasons(club: Club): Promise<string> {
  const { send } = club.nightOf(0);
  for (const player of ['Zoë Laurent', 'Kofi Mensah']) await send('AddToGroup', { player, group: 'Juniors' });
  for (const award of AWARDS) await send('DefineAward', award);

  const [year = 0, month = 0] = club.nightOf(180).playedOn.split('-').map(Number);
  const day = (inYear: number, date: number) =>
    new Date(Date.UTC(inYear, month - 1, date)).toISOString().slice(0, 10);
  const nameOf = (first: number) => (month === 1 ? String(first) : `${first}/${String(first + 1).slice(2)}`);
  for (const first of [year - 1, year])
    await send('DefineSeason', { name: nameOf(first), from: day(first, 1), to: day(first + 1, 0) });
  await send('CloseSeason', { season: nameOf(year - 1) });
  return nameOf(year);
}
