import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { isEmbedded } from './embedding';
import './wall.css';

interface Props {
  title: string;
  caption: ComponentChildren;
  /** Where leaving goes. */
  page: string;
  children: ComponentChildren;
}

/** A scoreboard alone, filling a television. */
export function Wall({ title, caption, page, children }: Props) {
  useEffect(() => {
    document.title = `${title} · Scorebook`;
  }, [title]);
  return (
    <div class="wall">
      <h1 class="unseen">{title}</h1>
      {children}
      <p class="wall-caption">
        <span>{caption}</span>
        {!isEmbedded && <a href={page}>Leave the wall view</a>}
      </p>
    </div>
  );
}
