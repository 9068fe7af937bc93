import type { FrameAnswerView, FrameView, MatchAnswerView } from '@scorebook/snooker';
import type { Member, Night } from './club';
import type { Random } from './random';

type Stroke = [command: string, fields: object];

const FAVOURITE_COLOURS = [
  'black',
  'black',
  'black',
  'pink',
  'pink',
  'blue',
  'blue',
  'brown',
  'green',
  'yellow',
];
const SNOOKERS_WORTH_PLAYING_FOR = 3;

interface Script {
  /** The first player to pot goes on to a break of at least this. */
  bigBreak?: number;
  /** Leaves the first frame in progress after this many steps. */
  stopAfter?: number;
}

/** Best of three, shot by shot. */
export async function playMatch(
  night: Night,
  pair: Member[],
  { bigBreak = 0, stopAfter }: Script = {},
): Promise<void> {
  const players = pair.map(({ name }) => name);
  const { match } = await night.send<MatchAnswerView>('StartMatch', {
    players,
    bestOf: 3,
    playedOn: night.playedOn,
  });
  const winners: (string | null)[] = [];
  while (new Set(winners).size === winners.length) {
    let { frame } = await night.send<FrameAnswerView>('StartFrame', { matchId: match.id });
    while (frame.status === 'in-progress') {
      if (frame.steps === stopAfter) return;
      const striker = pair.find(({ name }) => name === frame.atTable);
      const isInspired = winners.length === 0 && frame.currentBreak > 0 && frame.currentBreak < bigBreak;
      const [command, fields] = isInspired
        ? ['PotBall', { colour: frame.choices.pot.at(-1) }]
        : strokeOf(night.random, frame, striker?.skill ?? 0);
      ({ frame } = await night.send<FrameAnswerView>(command, { frameId: frame.id, ...fields }));
    }
    winners.push(frame.winner);
  }
}

function strokeOf(
  random: Random,
  { choices, currentBreak, snookersRequired, steps, players, atTable }: FrameView,
  skill: number,
): Stroke {
  const trails = players.every(
    ({ name, score }) => name === atTable || players.some((other) => other.score < score),
  );
  if (trails && currentBreak === 0 && (snookersRequired ?? 0) > SNOOKERS_WORTH_PLAYING_FOR)
    return ['ConcedeFrame', { player: atTable }];
  if (choices.playAgain && random.happens(0.2)) return ['PlayAgain', {}];
  const colour = choices.pot.length > 1 ? random.pick(FAVOURITE_COLOURS) : choices.pot[0];
  if (steps > 0 && random.happens(currentBreak > 0 ? 0.25 + 0.7 * skill : 0.2 + 0.4 * skill))
    return ['PotBall', { colour }];
  if (random.happens(0.1)) return [random.pick(['InOff', 'MissBall']), { colour }];
  return [
    'HitBall',
    { colour, attempt: currentBreak > 0 || (steps > 0 && random.happens(0.5)) ? 'pot' : 'safety' },
  ];
}

/** Best of five, as it would be chalked up. */
export function framesChalkedUp(random: Random, pair: Member[]): string {
  const [one = 0, other = 0] = pair.map(({ skill }) => skill);
  const frames: string[] = [];
  for (let [won, lost] = [0, 0]; won < 3 && lost < 3;) {
    const firstWins = random.happens(0.5 + one - other);
    const score = random.between(52, 88);
    const best = random.happens((firstWins ? one : other) / 3) ? `(${random.between(30, score - 15)})` : '';
    const sides = [`${score}${best}`, random.between(8, Math.min(score - 2, 128 - score))];
    frames.push((firstWins ? sides : sides.reverse()).join('-'));
    if (firstWins) won++;
    else lost++;
  }
  return frames.join('; ');
}

export async function writeMatchDown({ random, playedOn, send }: Night, pair: Member[]): Promise<void> {
  await send('RecordMatchResult', {
    players: pair.map(({ name }) => name),
    playedOn,
    frames: framesChalkedUp(random, pair),
  });
}
