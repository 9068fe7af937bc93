import type { Profile } from '../api/types';
import { BowlingRecord } from './bowling-record';
import type { Period } from './career';
import { SnookerRecord } from './snooker-record';
import './players.css';

export function Records({
  snooker,
  bowling,
  period,
}: Partial<Pick<Profile, 'snooker' | 'bowling'>> & { period?: Period }) {
  if (!snooker && !bowling)
    return <p class="card empty">No finished frame or game {period ? 'in this season' : 'yet'}.</p>;
  return (
    <div class={snooker && bowling ? 'columns even' : undefined}>
      {snooker && <SnookerRecord figures={snooker} period={period} />}
      {bowling && <BowlingRecord figures={bowling} period={period} />}
    </div>
  );
}
