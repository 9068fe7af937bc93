import { useState } from 'preact/hooks';
import type { Frame } from '../api/types';
import type { Replay } from '../replay/use-replay';
import { PadSurround } from '../taps/pad-surround';
import { scoringOf } from '../taps/scoring';
import { UndoButton, useUndoOffer } from '../taps/undo-button';
import { Dialog } from '../widgets/dialog';
import { BallButton, COLOURS } from './ball';
import { type Call, EVERYTHING, offerFor } from './calls';
import { CHOOSERS, type Chooser } from './choosers';
import './pad.css';

export function Pad({ frame, replay }: { frame: Frame; replay: Replay<Frame> }) {
  const scoring = scoringOf<Call>(`/frames/${frame.id}`, { frameId: frame.id }, frame.version);
  const { tap, isSlow } = scoring;
  const isBlind = scoring.ahead.length > 0;
  const [open, setOpen] = useState<{ chooser: Chooser; seen: number }>();
  const undoOffer = useUndoOffer(frame);
  const known = offerFor(frame);
  const offer = isBlind ? EVERYTHING : known;
  // Buttons that came and went with every tap would move under the scorer's thumb.
  const settled = isSlow ? EVERYTHING : known;
  const choose = (chooser: Chooser) => setOpen({ chooser, seen: scoring.version });
  const noPot = () => {
    const [colour, another] = offer.pot;
    if (colour && !another) tap(`No pot, ${colour}`, { type: 'HitBall', colour });
    else choose('noPot');
  };
  const undo = (
    <UndoButton
      offer={isBlind ? 'open' : undoOffer}
      undo={(reason) => tap('Undo', { type: 'UndoShot', reason })}
    />
  );
  const isOver = frame.status !== 'in-progress' && !isBlind;
  if (isOver && undoOffer === 'closed' && scoring.refused.length === 0) return null;

  const Choices = open && CHOOSERS[open.chooser].Choices;
  return (
    <PadSurround scoring={scoring} latest={replay.latest} backToLive={replay.backToLive}>
      {isOver ? (
        <div class="pad-after">{undo}</div>
      ) : (
        <>
          <div class="pots">
            {COLOURS.map((colour) => (
              <BallButton
                key={colour}
                colour={colour}
                label={`Pot ${colour}`}
                hasKey
                disabled={!offer.pot.includes(colour)}
                onPress={() => tap(`Pot ${colour}`, { type: 'PotBall', colour })}
              />
            ))}
          </div>
          <div class="pad-calls">
            <button class="button primary" data-keys="n" onClick={noPot}>
              No pot
            </button>
            <button class="button foul" data-keys="f" onClick={() => choose('foul')}>
              Foul
            </button>
            {undo}
            <button class="button" data-keys="m" onClick={() => choose('more')}>
              More
            </button>
          </div>
          <div class="pad-calls occasional">
            {settled.freeBall.length > 0 && (
              <button class="button" onClick={() => choose('freeBall')}>
                Free ball
              </button>
            )}
            {settled.playAgain && (
              <button class="button" onClick={() => choose('playAgain')}>
                Play again
              </button>
            )}
            {settled.nominate.length > 1 && (
              <button class="button" onClick={() => choose('nominate')}>
                Nominate
              </button>
            )}
            {settled.chooseStriker && (
              <button class="button" onClick={() => choose('toss')}>
                Toss
              </button>
            )}
          </div>
        </>
      )}
      {open && Choices && (
        <Dialog key={open.chooser} title={CHOOSERS[open.chooser].title} onClosed={() => setOpen(undefined)}>
          {(close) => (
            <Choices
              frame={frame}
              offer={offer}
              turnTo={(chooser) => setOpen({ ...open, chooser })}
              call={(label, call) => {
                tap(label, call, open.seen);
                close();
              }}
            />
          )}
        </Dialog>
      )}
    </PadSurround>
  );
}
