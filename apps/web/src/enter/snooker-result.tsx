import { useRef } from 'preact/hooks';
import { send } from '../api/commands';
import { today } from '../session/caller';
import { nameOfSide } from '../snooker/sides';
import { Field, Tick } from '../widgets/field';
import { PlayerField } from '../widgets/player-field';
import { useDraft } from '../widgets/use-draft';
import { Paper, box } from './paper';

interface Line {
  name: string;
  breaks: string;
  won: string;
  handicap: string;
}

const BLANK_LINE: Line = { name: '', breaks: '', won: '', handicap: '' };

/** The lines are the two players and then their partners. */
const SINGLES = [0, 1];
const DOUBLES = [0, 2, 1, 3];

/** As in a sheet, a lone pair of numbers under 20 is a count of frames. */
const countIn = (frames: string) => /^\s*(1?\d)\s*[-–:]\s*(1?\d)\s*$/.exec(frames)?.slice(1).map(Number);

export function SnookerResult() {
  const lastDate = useRef(today());
  const draft = useDraft('snooker result', () => ({
    playedOn: lastDate.current,
    isDoubles: false,
    frames: '',
    lines: DOUBLES.map(() => BLANK_LINE),
  }));
  const { value, change } = draft;
  const { playedOn, isDoubles, frames, lines } = value;
  const hasFrames = frames.trim() !== '';

  async function record() {
    const [sides, partners] = [lines.slice(0, 2), isDoubles ? lines.slice(2) : []];
    const breaks = [...sides, ...partners].flatMap(({ name, breaks }) =>
      (breaks.match(/\d+/g) ?? []).map((points) => ({ player: name.trim(), points: Number(points) })),
    );
    const framesWon = hasFrames ? countIn(frames) : sides.map(({ won }) => Number(won));
    const handicaps = sides.map(({ handicap }) => Number(handicap));
    const { match } = await send('RecordMatchResult', {
      playedOn,
      players: sides.map(({ name }) => name.trim()),
      partners: isDoubles ? partners.map(({ name }) => name.trim()) : undefined,
      ...(framesWon ? { framesWon } : { frames }),
      breaks: breaks.length > 0 ? breaks : undefined,
      handicaps: handicaps.some(Boolean) ? handicaps : undefined,
    });
    lastDate.current = playedOn;
    const words = match.players.map((side) => `${nameOfSide(side)} ${side.framesWon}`).join(', ');
    return { words, href: `/matches/${match.id}` };
  }

  return (
    <Paper draft={draft} action="Record the result" record={record}>
      <div class="fields heading">
        <Field
          label="Date"
          type="date"
          required
          {...box('date', playedOn, (playedOn) => change({ playedOn }))}
        />
        <Tick label="Doubles" checked={isDoubles} onChange={() => change({ isDoubles: !isDoubles })} />
      </div>
      <div class="lines">
        {(isDoubles ? DOUBLES : SINGLES).map((seat) => (
          <PlayerLine
            key={seat}
            seat={seat}
            line={lines[seat] ?? BLANK_LINE}
            hasFrames={hasFrames}
            onChange={(changed) =>
              change({ lines: lines.with(seat, { ...BLANK_LINE, ...lines[seat], ...changed }) })
            }
          />
        ))}
      </div>
      <Field
        label="Frames"
        hint="If their scores are known, in place of frames won. Player 1 first, with breaks in brackets: 72(50)-31; 20-61; 66-48"
        {...box('frames', frames, (frames) => change({ frames }))}
      />
    </Paper>
  );
}

interface LineProps {
  seat: number;
  line: Line;
  hasFrames: boolean;
  onChange: (changed: Partial<Line>) => void;
}

function PlayerLine({ seat, line, hasFrames, onChange }: LineProps) {
  const isPartner = seat > 1;
  const who = `${isPartner ? 'Partner' : 'Player'} ${(seat % 2) + 1}`;
  const boxFor = (label: string, part: keyof Line) => ({
    label,
    'aria-label': `${label}, ${who.toLowerCase()}`,
    ...box(part, line[part], (typed) => onChange({ [part]: typed })),
  });
  return (
    <div class="line snooker">
      <PlayerField
        label="Player"
        aria-label={who}
        placeholder={who}
        name="player"
        data-column="name"
        value={line.name}
        required
        mayBeNew
        onChange={(name) => onChange({ name })}
      />
      <div class="boxes">
        {!isPartner && (
          <Field
            {...boxFor('Won', 'won')}
            {...(hasFrames && { value: '', disabled: true })}
            inputMode="numeric"
            pattern="1?\d?\d"
            title="Frames won"
            required
          />
        )}
        <Field {...boxFor('Breaks', 'breaks')} class="breaks" pattern="[0-9,; ]*" title="Like 54, 32" />
        {!isPartner && (
          <Field
            {...boxFor('Handicap', 'handicap')}
            pattern="[+\-]?([0-4]?\d?\d|500)"
            title="From -500 to 500"
            placeholder="0"
          />
        )}
      </div>
    </div>
  );
}
