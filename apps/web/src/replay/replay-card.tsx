import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Card } from '../widgets/card';
import { useBoardInSight } from './use-board-in-sight';
import type { Replay } from './use-replay';
import './replay.css';

interface Props<Play> {
  replay: Replay<Play>;
  /** Shown beside each line of commentary. */
  scoreAt?: (play: Play) => string;
  /** The board again, for when the page's own is off the screen. */
  board: ComponentChildren;
  children?: ComponentChildren;
}

export function ReplayCard<Play>({ replay, scoreAt, board, children }: Props<Play>) {
  const { moments, step, backToLive } = replay;
  const { controls, needsBoard, holdStill } = useBoardInSight();
  function goTo(wanted: number) {
    holdStill();
    replay.goTo(wanted);
  }
  const last = moments.length - 1;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const line = list.current?.children[step];
    // scrollIntoView would move the page too, from under the scorer's thumb.
    if (line instanceof HTMLElement && list.current)
      list.current.scrollTop = line.offsetTop - (list.current.clientHeight - line.clientHeight) / 2;
  }, [step, last]);

  if (last < 1)
    return (
      <Card title="Replay">
        <p class="empty">The replay builds up here as play is recorded.</p>
      </Card>
    );
  return (
    <Card
      title="Replay"
      aside={
        <span class="hint">
          {backToLive && (
            <>
              <button class="link" onClick={backToLive}>
                Go to the end
              </button>{' '}
              ·{' '}
            </>
          )}
          Step {step} of {last}
        </span>
      }
    >
      {children}
      {needsBoard && (
        <div class="replay-board unprinted" inert>
          {board}
        </div>
      )}
      <div class="replay-controls unprinted" ref={controls}>
        <button
          class="button"
          aria-label="Previous step"
          data-keys="arrowleft"
          data-repeats
          onClick={() => goTo(step - 1)}
        >
          ‹
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${step}: ${moments[step]?.text ?? ''}`}
          min={0}
          max={last}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <button
          class="button"
          aria-label="Next step"
          data-keys="arrowright"
          data-repeats
          onClick={() => goTo(step + 1)}
        >
          ›
        </button>
      </div>
      <ol class="commentary" ref={list} aria-label="Commentary" tabIndex={0}>
        {moments.map(({ text, isFoul, play }, index) => (
          <li
            key={index}
            class={isFoul ? 'foul' : undefined}
            aria-current={index === step ? 'step' : undefined}
            onClick={() => goTo(index)}
          >
            <span class="step">{index || ''}</span>
            <span>{text}</span>
            <span class="score">{scoreAt?.(play)}</span>
          </li>
        ))}
      </ol>
      <p class="unseen" aria-live="polite">
        {backToLive && moments[step]?.text}
      </p>
    </Card>
  );
}
