import { type Frame, type PlayedStep, tableOf } from './frame';
import { mayHitFirst } from './rules';
import { opponentOf, type Seat, type Side } from './sides';
import { type Outcome, type Shot, type Stroke, strokeOf } from './steps';
import { scoresOn, type Table } from './table';
import { listOf, nameOf, nameOfBallOn, namesOf } from './wording';

/** Everyone's name, by seat. */
type Names = readonly string[];

const person = (names: Names, seat: Seat): string => names[seat] ?? '';

/** "Ann", or in doubles "Ann & Cy". */
export function nameOfSide(names: Names, side: Side): string {
  return names.filter((_name, seat) => seat % 2 === side).join(' & ');
}

/** A step, numbered from 1, as a marker would call it. Reasons are free text, which not every reader may see. */
export function commentaryOf(frame: Frame, stepNumber: number, names: Names, withReasons: boolean): string {
  const played = frame.steps[stepNumber - 1];
  if (!played) throw new RangeError(`The frame has no step ${stepNumber}.`);
  const before = tableOf(frame, stepNumber - 1);
  const { step, outcome } = played;
  const foul =
    outcome.penalty > 0 ? `Foul, ${nameOfSide(names, opponentOf(outcome.striker))} ${outcome.penalty}: ` : '';
  const aside = withReasons && 'reason' in step && step.reason ? ` (${step.reason})` : '';
  const sentences = [
    foul + callOf(played, before, names, aside),
    breakOf(played, before, names),
    endOf(played, names),
  ];
  return sentences.filter(Boolean).join('. ');
}

function callOf({ step, outcome, table }: PlayedStep, before: Table, names: Names, aside: string): string {
  const striker = person(names, before.seat);
  switch (step.type) {
    case 'Nominate':
      return `${striker} nominated the ${step.colour}`;
    case 'NominateFreeBall':
      return `Free ball: ${striker} nominated the ${step.colour}`;
    case 'CallFoul': {
      const lost = step.redsDown ? `, with ${nameOf('red', step.redsDown)} down` : '';
      return `called against ${striker}${aside}${lost}`;
    }
    case 'PlayAgain': {
      const request = `${striker} asked ${person(names, table.seat)} to play again`;
      return step.replace ? `Foul and a miss: ${request}, with the balls replaced` : request;
    }
    case 'ChooseStriker':
      return `After the toss, ${person(names, table.seat)} plays first at the re-spotted black`;
    case 'ConcedeFrame':
      return `${nameOfSide(names, step.side)} conceded`;
    case 'AwardFrame':
      return `The referee awarded the frame${aside}`;
    case 'RestartFrame':
      return `Re-rack${aside}: the frame starts again`;
    default:
      return `${striker} ${outcome.penalty > 0 ? foulShot(strokeOf(step), before) : fairShot(step, outcome, before)}`;
  }
}

function fairShot(shot: Shot, outcome: Outcome, before: Table): string {
  const { playedAt, potted } = strokeOf(shot);
  const freeBall = before.freeBall ? ` (free ball: ${before.freeBall})` : '';
  if (outcome.pots) return `potted ${namesOf(potted)}${freeBall} for ${outcome.points}`;
  const ball = `${playedAt ? nameOf(playedAt) : 'nothing'}${freeBall}`;
  const attempt = shot.type === 'HitBall' ? shot.attempt : undefined;
  if (attempt === 'safety') return `played safe off ${ball}`;
  return attempt === 'pot' ? `failed to pot ${ball}` : `hit ${ball} and potted nothing`;
}

function foulShot(stroke: Stroke, before: Table): string {
  const deeds = [
    contactOf(stroke),
    stroke.potted.length > 0 ? `potted ${namesOf(stroke.potted)}` : '',
    stroke.offTable.length > 0 ? `forced ${namesOf(stroke.offTable)} off the table` : '',
    stroke.inOff ? 'went in-off' : '',
  ];
  const told = listOf(deeds.filter(Boolean));
  if (before.freeBall) return `${told} with the ${before.freeBall} as a free ball`;
  return mayHitFirst(before, stroke.playedAt) ? told : `${told} with ${nameOfBallOn(before)} on`;
}

/** That a ball was hit goes without saying when it was potted or forced off the table. */
function contactOf({ playedAt, madeContact, potted, offTable }: Stroke): string {
  if (playedAt === null) return 'hit nothing';
  if (!madeContact) return `missed ${nameOf(playedAt)}`;
  return potted.includes(playedAt) || offTable.includes(playedAt) ? '' : `hit ${nameOf(playedAt)}`;
}

function breakOf({ step, outcome, table }: PlayedStep, before: Table, names: Names): string {
  const points = before.currentBreak + outcome.points;
  if (before.currentBreak === 0 || step.type === 'RestartFrame') return '';
  if (table.currentBreak === 0) return `${person(names, before.seat)}'s break ends at ${points}`;
  return outcome.points > 0 ? `Break ${points}` : '';
}

function endOf({ outcome, table }: PlayedStep, names: Names): string {
  const scores = scoresOn(table);
  if ('winner' in outcome) {
    return `Frame to ${nameOfSide(names, outcome.winner)}, ${scores[outcome.winner]}-${scores[opponentOf(outcome.winner)]}`;
  }
  return outcome.blackRespotted ? `Level at ${scores[0]}: the black is re-spotted` : '';
}
