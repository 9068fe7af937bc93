import { contrasting } from '@scorebook/contests';
import type { Describe, Records } from '@scorebook/event-store';
import {
  commentaryOf,
  type Frame,
  frameAggregate,
  type FrameEvent,
  framesWon,
  type LineUp,
  type Match,
  matchAggregate,
  type MatchEvent,
  nameOfSide,
  scoresOn,
  SIDES,
  tableOf,
} from '../domain';
import { People } from './people';
import { factsOfFrame, factsOfMatch } from './results-in-words';

const tellOfFrame: Describe<Frame, FrameEvent> = async (
  { type, data },
  { state: frame },
  records,
  before,
) => {
  const people = await People.in(records, frame);
  const subject = subjectOf(people);
  const [score, scoreBefore] = [scoreOf(frame), scoreOf(before?.state ?? frame)];
  switch (type) {
    case 'FrameStarted':
      return { subject, text: `The frame started, with ${people.at(frame.opening.seat).name} to break off` };
    case 'FrameResultRecorded':
      return { subject, text: `The frame was written down as ${score}` };
    case 'ShotUndone':
      return { subject, text: `Step ${data.step} was undone, from ${scoreBefore} to ${score}` };
    case 'FrameCorrected': {
      const change = `${data.remove} removed, ${data.insert.length} inserted`;
      const winner = changeOfWinner(before?.state ?? frame, frame, people);
      return {
        subject,
        text: `The frame was corrected at step ${data.step} (${change}), from ${scoreBefore} to ${score}${winner}`,
      };
    }
    case 'FrameAmended': {
      const factsOf = (each: Frame) =>
        factsIn(records, each, { handicaps: each.isWritten ? '' : scoresOn(each.opening).join(' and ') });
      return {
        subject,
        text: `The frame was amended: ${changesFrom(await factsOf(before?.state ?? frame), await factsOf(frame))}`,
      };
    }
    case 'FrameVoided':
      return { subject, text: `The frame was voided, at ${score}` };
    case 'FrameRestored':
      return { subject, text: `An import was undone, and the frame of ${score} is as it was` };
    default:
      return { subject, text: commentaryOf(frame, frame.steps.length, people.names, true) };
  }
};

const tellOfMatch: Describe<Match, MatchEvent> = async (
  { type, data },
  { state: match },
  records,
  before,
) => {
  const subject = subjectOf(await People.in(records, match));
  const [score, scoreBefore] = [countOf(match), countOf(before?.state ?? match)];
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
    case 'MatchResultDetailed':
      return { subject, text: `A sheet added the match's ${data.frames ? 'frame scores' : 'breaks'}` };
    case 'MatchResultReplaced':
      return { subject, text: `A sheet replaced the match's result of ${scoreBefore}, with ${score}` };
    case 'MatchAmended': {
      const factsOf = (each: Match) =>
        factsIn(records, each, {
          handicaps: each.handicaps.join(' and '),
          length: `best of ${each.format?.bestOf ?? 0}`,
        });
      return {
        subject,
        text: `The match was amended: ${changesFrom(await factsOf(before?.state ?? match), await factsOf(match))}`,
      };
    }
    case 'MatchRestored':
      return { subject, text: `An import was undone, from ${scoreBefore} back to ${score}` };
    case 'MatchVoided':
      return { subject, text: `The match was voided, at ${scoreBefore}` };
  }
};

export const describeFrame = contrasting(frameAggregate, tellOfFrame, factsOfFrame);
export const describeMatch = contrasting(matchAggregate, tellOfMatch, factsOfMatch);

const scoreOf = (frame: Frame) => scoresOn(tableOf(frame)).join('-');
const countOf = (match: Match) => framesWon(match).join('-');

/** A frame can be conceded or awarded at any score, so the scores alone do not tell this. */
function changeOfWinner(before: Frame, after: Frame, { names }: People): string {
  const [was, is] = [tableOf(before).winner, tableOf(after).winner];
  if (is === null || is === was) return '';
  return `; ${nameOfSide(names, is)} won${was === null ? '' : `, not ${nameOfSide(names, was)}`}`;
}

function subjectOf({ names }: People): string {
  return SIDES.map((side) => nameOfSide(names, side)).join(' v ');
}

/** What an amendment can change, in words. */
type Facts = Record<string, string>;

async function factsIn(records: Records, lineUp: LineUp, others: Facts): Promise<Facts> {
  return { date: lineUp.playedOn, players: subjectOf(await People.in(records, lineUp)), ...others };
}

function changesFrom(before: Facts, after: Facts): string {
  const changes = Object.entries(after).filter(([fact, value]) => before[fact] !== value);
  return (
    changes.map(([fact, value]) => `${fact} from ${before[fact] ?? ''} to ${value}`).join('; ') ||
    'no change remains'
  );
}
