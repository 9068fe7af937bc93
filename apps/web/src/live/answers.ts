import { computed, signal } from '@preact/signals';
import { Refused, Unanswered } from '../api/failures';
import { key } from '../session/key';

const RETRY_MS = 2_000;

/** Answers that have left the screen are kept, so that Back shows a page at once and at its full height. */
const MOST_KEPT = 60;

/** An id; a kind of thing, such as `game`; `result` for any result; or `anything`. */
export type Topic = string;

export interface Asked<Answer> {
  answer?: Answer;
  failure?: unknown;
}

/** One question to the server and its latest answer, shared by everything that shows it. */
export class Question<Answer = unknown> {
  readonly asked = signal<Asked<Answer>>({});
  private asking?: Promise<void>;
  private isOutdated = false;
  private answersGiven = 0;

  constructor(private readonly load: () => Promise<Answer>) {}

  /** One request at a time, and one more if something changed meanwhile. */
  ask(): Promise<void> {
    this.isOutdated = true;
    return (this.asking ??= this.askUntilCurrent().finally(() => (this.asking = undefined)));
  }

  /** Takes an answer that came another way. A request that is under way may be older, so it does not count. */
  learn(answer: Answer): void {
    this.answersGiven++;
    this.asked.value = { answer };
    if (this.asking) this.isOutdated = true;
  }

  private async askUntilCurrent(): Promise<void> {
    while (this.isOutdated) {
      this.isOutdated = false;
      const { answersGiven } = this;
      const asked = await this.load().then(
        (answer) => ({ answer }),
        (failure: unknown) => (failure instanceof Refused ? { failure } : { ...this.asked.peek(), failure }),
      );
      if (answersGiven === this.answersGiven) this.asked.value = asked;
    }
  }
}

interface Showing {
  question: Question;
  topics: Topic[];
}

const questions = new Map<string, Question>();
const showings = signal<Showing[]>([]);

const onShow = (picks: (showing: Showing) => boolean = () => true) =>
  new Set(showings.peek().flatMap((showing) => (picks(showing) ? showing.question : [])));

export function questionNamed<Answer>(name: string, load: () => Promise<Answer>): Question<Answer> {
  const question = questions.get(name) ?? new Question(load);
  questions.delete(name);
  questions.set(name, question);
  if (questions.size > MOST_KEPT + showings.peek().length) forgetUnshown(1);
  return question as Question<Answer>;
}

/** The least recently used go first. */
function forgetUnshown(most = Infinity): void {
  const shown = onShow();
  const unshown = [...questions].filter(([, question]) => !shown.has(question));
  for (const [name] of unshown.slice(0, most)) questions.delete(name);
}

/** Keeps the answer current until the function that it gives is called. */
export function show(question: Question, topics: Topic[]): () => void {
  // Nearly every answer holds a name.
  const showing = { question, topics: [...topics, 'names'] };
  if (!onShow().has(question)) void question.ask();
  showings.value = [...showings.peek(), showing];
  return () => (showings.value = showings.peek().filter((other) => other !== showing));
}

/** What the screen depends on, as the server's stream of changes takes it. */
export const topicsOnShow = computed(() =>
  [...new Set(showings.value.flatMap(({ topics }) => topics))].sort().join(),
);

/** Everything on show, or whatever follows one of the topics. */
export async function askAgain(changed?: Topic[]): Promise<void> {
  // A kept answer may hold a name that has just been erased.
  if (!changed || changed.includes('names')) forgetUnshown();
  const outdated = onShow(({ topics }) => !changed || topics.some((topic) => changed.includes(topic)));
  await Promise.all([...outdated].map((question) => question.ask()));
}

setInterval(() => {
  for (const question of onShow())
    if (!document.hidden && question.asked.peek().failure instanceof Unanswered) void question.ask();
}, RETRY_MS);

// What one key was shown is not for the next.
key.subscribe(() => questions.clear());
