import type { GameAnswerView, GameImportView } from '@scorebook/bowling';
import type { Member, Night } from './club';
import type { Random } from './random';

function pinsFelled(random: Random, { skill }: Member, standing: number): number {
  if (standing === 10)
    return random.happens(0.04 + 0.48 * skill) ? 10 : Math.max(random.between(1, 9), random.between(5, 9));
  return random.happens((0.3 + 0.6 * skill) * (1.1 - standing / 8))
    ? standing
    : random.between(0, standing - 1);
}

export function rollsOf(random: Random, bowler: Member): number[] {
  const rack = () => {
    const first = pinsFelled(random, bowler, 10);
    return first === 10 ? [first] : [first, pinsFelled(random, bowler, 10 - first)];
  };
  const nineFrames = Array.from({ length: 9 }, rack).flat();
  const tenth = rack();
  const earnsBonus = tenth.reduce((sum, pins) => sum + pins) === 10;
  return [...nineFrames, ...(earnsBonus ? [...tenth, ...rack(), ...rack()].slice(0, 3) : tenth)];
}

/** As a league's card has it. */
export function totalOf(random: Random, { skill }: Member): number {
  return Math.round(105 + 90 * skill) + random.between(-30, 30) + random.between(-15, 15);
}

export function importGame(
  night: Night,
  number: number,
  cards: [string, number[]][],
): Promise<GameImportView> {
  return night.send('ImportGameFile', {
    fileName: `Game_${number}_${night.playedOn.replaceAll('-', '_')}`,
    content: cards.map(([name, rolls]) => [name, ...rolls].join()).join('\n'),
    // Made-up games can have the same scores as another night's.
    accept: ['same-as-another'],
  });
}

/** Roll by roll, to the end or for so many rolls. */
export async function bowlLive(night: Night, bowlers: Member[], rolls = Infinity): Promise<void> {
  const players = bowlers.map(({ name }) => name);
  let { game } = await night.send<GameAnswerView>('StartGame', { players, playedOn: night.playedOn });
  while (game.steps < rolls) {
    const bowler = bowlers.find(({ name }) => name === game.onLane);
    if (!bowler) return;
    const pins = pinsFelled(night.random, bowler, game.choices.marks.length - 1);
    ({ game } = await night.send<GameAnswerView>('RollBall', { gameId: game.id, pins }));
  }
}

/** The same frames in another order, none of them with a bonus. */
export function drawnCards(one: string, other: string): [string, number[]][] {
  const frames = ['9 0', '8 1', '7 2', '6 2', '9 0', '5 4', '8 0', '7 1', '9 0', '8 1'];
  const rolls = (played: string[]) => played.join(' ').split(' ').map(Number);
  return [
    [one, rolls(frames)],
    [other, rolls(frames.toReversed())],
  ];
}
