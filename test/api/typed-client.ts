// Compiled, never run: what a client that was generated from openapi.json can rely on without a cast.
import createClient from 'openapi-fetch';
import type { components, paths } from '../../.build/web-api';

const api = createClient<paths>();

export async function averages(): Promise<number[] | undefined> {
  const { data } = await api.GET('/v1/reports/bowling', { params: { query: { season: '2024/25' } } });
  return data?.players.map(({ average }) => average);
}

export async function pinsFelled(): Promise<number[]> {
  const { data } = await api.GET('/v1/events');
  const events: components['schemas']['EventView'][] = data?.items ?? [];
  return events.map((event) => (event.type === 'BallRolled' ? event.data.pins : 0));
}

export async function isRefusedAsFinished(gameId: string): Promise<boolean> {
  const { error } = await api.POST('/v1/commands', {
    body: { commands: [{ type: 'RollBall', gameId, pins: 7 }] },
  });
  return error?.code === ('game-finished' satisfies components['schemas']['ErrorCode']);
}

export const mistaken: components['schemas']['BatchCommand'] = {
  type: 'RollBall',
  gameId: '',
  // @ts-expect-error A roll has pins, not a colour.
  colour: 'red',
};
