import { type Line, cardOn } from './card';
import type { Game, GameEvent } from './game';
import type { GameIdentity } from './game-identity';
import { record, times } from './game.testing';
import { type Members, WrittenGame } from './written-game';

const GAME_1: GameIdentity = { playedOn: '2024-11-15', number: 1, lane: null };
const reason = 'As the secretary says';

/** Forty pins, from ten frames of 0 and 4. */
const forty = (playerId: string, fouls?: number[]): Line => ({ playerId, rolls: times(10, 0, 4), fouls });
const total = (playerId: string, pins: number): Line => ({ playerId, rolls: [], total: pins });
const leaver = (playerId: string): Line => ({ playerId, rolls: [3], withdrawn: true });

const members: Members = { now: (id) => ({ id, erased: id === 'erased' }), cameAfter: () => false };

function recorded(lines: Line[], place: Partial<GameIdentity> = {}, ...events: GameEvent[]): Game {
  const { lane, ...heading } = { ...GAME_1, ...place };
  const first = record(undefined, {
    type: 'GameImported',
    data: { ...heading, lane: lane ?? undefined, lines },
  });
  return events.reduce((game, event) => record(game, event), first);
}

/** What the lines are to the game, without and with `replace`. A player `?` has a name that nobody has. */
function verdicts(game: Game, lines: Line[], place: Partial<GameIdentity> = {}): string {
  const entries = lines.map((line) => ({
    playerId: line.playerId === '?' ? undefined : line.playerId,
    card: cardOn(line),
  }));
  const written = new WrittenGame({ ...GAME_1, ...place }, entries, members);
  const games = [{ id: 'game', version: 1, state: game }];
  const match = game.number === null ? 'matchUnnumbered' : 'match';
  return [false, true].map((mayReplace) => written[match](games, mayReplace).as).join(' ');
}

const amendedTo = (playerIds: string[], place: Partial<GameIdentity> = {}): GameEvent => ({
  type: 'GameAmended',
  data: { ...GAME_1, ...place, playerIds, reason },
});

describe('a written game', () => {
  it.each([
    [
      'in another order',
      [forty('ann'), total('bob', 90)],
      [total('bob', 90), forty('ann')],
      'duplicate duplicate',
    ],
    ['with the total of the rolls', [forty('ann')], [total('ann', 40)], 'duplicate duplicate'],
    ['with the rolls of the total', [total('ann', 40)], [forty('ann')], 'fuller fuller'],
    ['with another total', [forty('ann')], [total('ann', 41)], 'clash replacement'],
    ['with a foul more', [forty('ann')], [forty('ann', [1])], 'duplicate replacement'],
    ['with a foul less', [forty('ann', [1])], [forty('ann')], 'duplicate replacement'],
    ['with the foul elsewhere', [forty('ann', [1])], [forty('ann', [3])], 'duplicate replacement'],
    [
      'with totals, and without the leaver',
      [forty('ann'), leaver('bob')],
      [total('ann', 40)],
      'duplicate duplicate',
    ],
    ['with a leaver more', [total('ann', 40)], [forty('ann'), leaver('bob')], 'fuller fuller'],
    ['with a player less', [forty('ann'), forty('bob')], [forty('ann')], 'clash replacement'],
    ["with an erased player's name", [forty('erased')], [forty('?')], 'duplicate duplicate'],
  ])('%s', (_how, lines, written, expected) => {
    expect(verdicts(recorded(lines), written)).toBe(expected);
  });

  it.each([
    ['7', '8', 'ann', 'new new'],
    ['7a', '7A', 'bob', 'clash replacement'],
    [null, null, 'bob', 'clash replacement'],
    [null, '7', 'bob', 'new new'],
    ['7', null, 'bob', 'new new'],
    [null, '7', 'ann', 'duplicate duplicate'],
    ['7', null, 'ann', 'duplicate duplicate'],
  ])("beside Ann's on lane %s, on lane %s by %s", (theirs, lane, player, expected) => {
    expect(verdicts(recorded([forty('ann')], { lane: theirs }), [forty(player)], { lane })).toBe(expected);
  });

  it('is a game without a number that agrees with it, unless that is void', () => {
    const live = (...events: GameEvent[]) => recorded([forty('ann')], { number: null }, ...events);
    expect(verdicts(live(), [total('ann', 40)])).toBe('duplicate duplicate');
    expect(verdicts(live(), [total('ann', 41)])).toBe('new new');
    expect(verdicts(live({ type: 'GameVoided', data: { reason } }), [total('ann', 40)])).toBe('new new');
  });
});

describe("an admin's work", () => {
  const original = [forty('ann'), total('bob', 90)];
  const correction: GameEvent = { type: 'GameCorrected', data: { ...total('bob', 99), reason } };

  it.each<[string, GameEvent, string]>([
    ['a correction', correction, 'corrected replacement'],
    ['a void', { type: 'GameVoided', data: { reason } }, 'voided new'],
    ['swapped names', amendedTo(['bob', 'ann']), 'corrected corrected'],
    ['another date', amendedTo(['ann', 'bob'], { playedOn: '2024-11-22' }), 'corrected corrected'],
    ['another number', amendedTo(['ann', 'bob'], { number: 2 }), 'corrected corrected'],
    ['a lane', amendedTo(['ann', 'bob'], { lane: '7' }), 'corrected corrected'],
  ])('meets the original file: %s', (_work, event, expected) => {
    expect(verdicts(recorded(original, {}, event), original)).toBe(expected);
  });

  it('keeps out a foul that was taken out', () => {
    const game = recorded(
      [forty('ann', [1])],
      {},
      { type: 'GameCorrected', data: { ...forty('ann'), reason } },
    );
    expect(verdicts(game, [forty('ann', [1])])).toBe('duplicate replacement');
  });

  it('leaves the old place free, and lets a file at the new one replace a correction', () => {
    const moved = recorded(original, {}, correction, amendedTo(['ann', 'bob'], { number: 2 }));
    expect(verdicts(moved, [forty('cat')])).toBe('new new');
    expect(verdicts(moved, original, { number: 2 })).toBe('corrected replacement');
  });
});
