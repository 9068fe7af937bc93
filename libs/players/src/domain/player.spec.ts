import { type Player, type PlayerEvent, playerAggregate, survivorOf } from './player';

const STAMP = { position: 1, occurredAt: '', recordedAt: '', recordedBy: 'admin' };

const registeredAnd = (...events: PlayerEvent[]) =>
  events.reduce<Player>(
    (player, event) => playerAggregate.evolve(player, event, STAMP),
    playerAggregate.evolve(undefined, { type: 'PlayerRegistered', data: { nameDigest: 'first' } }, STAMP),
  );

describe('a player', () => {
  it('keeps the old name behind the new one', () => {
    expect(registeredAnd({ type: 'PlayerRenamed', data: { nameDigest: 'second' } }).nameDigests).toEqual([
      'first',
      'second',
    ]);
  });

  it('points to the survivor of a merge, who knows whom they absorbed', () => {
    expect(survivorOf(registeredAnd({ type: 'PlayerMerged', data: { into: 'ann' } }))).toBe('ann');
    expect(registeredAnd({ type: 'PlayerAbsorbed', data: { from: 'anne' } })).toEqual({
      ...registeredAnd(),
      absorbed: ['anne'],
    });
  });

  it('has a number once erased', () => {
    expect(registeredAnd({ type: 'PlayerErased', data: { number: 3 } }).erasedNumber).toBe(3);
  });
});
