import type { Describe } from '@scorebook/event-store';
import { type Frame, type FrameEvent, type Pair, commentaryOf, figuresOf } from '../domain';
import { type Match, type MatchEvent, framesWon } from '../domain/match';
import { playersOf } from './show-frame';

export const describeFrame: Describe<Frame, FrameEvent> = async (
  { type, data },
  { state: frame },
  records,
) => {
  const names = (await playersOf(records, frame)).map(({ name }) => name) as Pair<string>;
  const subject = names.join(' v ');
  const score = figuresOf(frame)
    .players.map((side) => side.score)
    .join('-');
  switch (type) {
    case 'FrameStarted':
      return { subject, text: `The frame started, with ${names[data.breaker]} to break off` };
    case 'FrameResultRecorded':
      return { subject, text: `The frame was written down as ${score}` };
    case 'ShotUndone':
      return { subject, text: `Step ${data.step} was undone, leaving ${score}`, mends: true };
    case 'FrameCorrected': {
      const change = `${data.remove} removed, ${data.insert.length} inserted`;
      return {
        subject,
        text: `The frame was corrected at step ${data.step} (${change}), to ${score}`,
        mends: true,
      };
    }
    case 'FrameVoided':
      return { subject, text: 'The frame was voided', mends: true };
    default:
      return { subject, text: commentaryOf(frame, frame.steps.length, names) };
  }
};

export const describeMatch: Describe<Match, MatchEvent> = async (
  { type, data },
  { state: match },
  records,
) => {
  const subject = (await playersOf(records, match)).map(({ name }) => name).join(' v ');
  const score = framesWon(match).join('-');
  switch (type) {
    case 'MatchStarted':
      return {
        subject,
        text: `The match started, ${data.playAll ? 'over' : 'best of'} ${data.bestOf} frames`,
      };
    case 'MatchFrameStarted':
      return { subject, text: `Frame ${match.frames.length} of the match started` };
    case 'MatchFrameChanged':
      return { subject, text: `The match stands at ${score}` };
    case 'MatchResultRecorded':
      return { subject, text: `The match was ${data.imported ? 'imported' : 'written down'}, ${score}` };
    case 'MatchResultReplaced':
      return { subject, text: `A sheet replaced the match's result, with ${score}`, mends: true };
    case 'MatchVoided':
      return { subject, text: 'The match was voided', mends: true };
  }
};
