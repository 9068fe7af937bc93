import { ApiProperty } from '@nestjs/swagger';
import { BOWLING_EARNINGS } from '../domain/scoring/bowling';
import { SNOOKER_EARNINGS } from '../domain/scoring/snooker';

export class EarnedView {
  @ApiProperty({ enum: [...SNOOKER_EARNINGS, ...BOWLING_EARNINGS, 'award', 'score'] })
  for!: string;
  points!: number[];
}
