import { useRef } from 'preact/hooks';
import type { Press } from '../api/commands';
import { today } from '../session/caller';
import { Field } from '../widgets/field';
import { PlayerField } from '../widgets/player-field';
import { useDraft } from '../widgets/use-draft';
import { figure } from '../widgets/wording';
import { BLANK_LINE, type Line, type Night, isBlank, laneAt, seriesOf } from './night';
import { Paper, box } from './paper';
import { recordNight } from './record-night';
import { RecordedNight } from './recorded-night';

const USUAL_GAMES = 3;
const MOST_GAMES = 12;
const FEWEST_LINES = 4;

/** From 0 to 300, or a dash for a game that was not bowled. */
const TOTAL = '\\s*(300|[0-2]?\\d?\\d|-)\\s*';

export function BowlingNight() {
  const lastDate = useRef(today());
  const draft = useDraft<Night>('bowling night', () => ({
    playedOn: lastDate.current,
    firstGame: '1',
    games: USUAL_GAMES,
    lines: [],
  }));
  const { value: night, change } = draft;
  // There is always an empty line more.
  const lines = Array.from(
    { length: Math.max(FEWEST_LINES, night.lines.findLastIndex((line) => !isBlank(line)) + 2) },
    (_, index) => night.lines[index] ?? BLANK_LINE,
  );
  const numbers = Array.from({ length: night.games }, (_, game) => Number(night.firstGame) + game);

  function record(press: Press) {
    lastDate.current = night.playedOn;
    return recordNight(night, press);
  }

  return (
    <>
      <Paper draft={draft} action="Record the games" record={record}>
        <div class="fields heading">
          <Field
            label="Date"
            type="date"
            required
            {...box('date', night.playedOn, (playedOn) => change({ playedOn }))}
          />
          <Field
            label="First game's number"
            type="number"
            min={0}
            required
            {...box('first', night.firstGame, (firstGame) => change({ firstGame }))}
          />
        </div>
        <div class="lines">
          {lines.map((line, index) => (
            <BowlerLine
              key={index}
              place={index + 1}
              line={line}
              lane={laneAt(lines, index)}
              numbers={numbers}
              isNeeded={
                seriesOf(line) !== undefined || (index === 0 && lines.every((each) => !each.name.trim()))
              }
              onChange={(changed) => change({ lines: lines.with(index, { ...line, ...changed }) })}
            />
          ))}
        </div>
        <div class="card-head">
          <p class="hint">Leave a game that was not bowled empty. A lane holds for the lines below it too.</p>
          {night.games < MOST_GAMES && (
            <button
              type="button"
              class="button small"
              data-repeats
              onClick={() => change({ games: night.games + 1 })}
            >
              Add a game
            </button>
          )}
        </div>
      </Paper>
      {night.playedOn && <RecordedNight date={night.playedOn} />}
    </>
  );
}

interface LineProps {
  place: number;
  line: Line;
  lane?: string;
  numbers: number[];
  isNeeded: boolean;
  onChange: (changed: Partial<Line>) => void;
}

function BowlerLine({ place, line, lane, numbers, isNeeded, onChange }: LineProps) {
  const scores = numbers.map((_, game) => line.scores[game] ?? '');
  return (
    <div class="line">
      <PlayerField
        label="Bowler"
        aria-label={`Bowler ${place}`}
        placeholder="Name"
        name="player"
        data-column="name"
        value={line.name}
        required={isNeeded}
        mayBeNew
        onChange={(name) => onChange({ name })}
      />
      <div class="boxes">
        <Field
          label="Lane"
          aria-label={`Lane of bowler ${place}`}
          maxLength={20}
          placeholder={lane}
          {...box('lane', line.lane, (typed) => onChange({ lane: typed }))}
        />
        {scores.map((score, game) => (
          <Field
            key={game}
            label={`Game ${numbers[game] ?? ''}`}
            aria-label={`Game ${numbers[game] ?? ''} of bowler ${place}`}
            inputMode="numeric"
            pattern={TOTAL}
            title="From 0 to 300"
            {...box(`game${game}`, score, (typed) => onChange({ scores: scores.with(game, typed) }))}
          />
        ))}
        <p class="sum">
          <span>Series</span> <strong>{figure(seriesOf(line))}</strong>
        </p>
      </div>
    </div>
  );
}
