/** What a refusal, a fault or a warning says. */
export interface Sentence {
  message: string;
  /** The same for someone at a page, where the message has ids, or the names of fields, options or commands. */
  plain?: string;
  /** The field of an import that would settle it. */
  option?: string;
}

/** A string reads the same to everyone. */
export type Words = string | Sentence;

/** The sentence alone, out of anything that has one. */
export function sentenceOf(words: Words): Sentence {
  if (typeof words === 'string') return { message: words };
  const { message, plain = message, option } = words;
  return { message, ...(plain !== message && { plain }), ...(option && { option }) };
}

/** A part of a sentence that only a program or a terminal can act on, and what a page has in its place. */
export const forPrograms = (message: string, plain = ''): Sentence => ({ message, plain });

/** Advice to give one of an import's fields, for which a page has a control. */
export const advising = (option: string, message: string, plain: string): Sentence => ({
  message,
  plain,
  option,
});

/** As in "There is no player with the id …". */
export const withTheId = (id: string): Sentence => forPrograms(`with the id ${id}`, 'like that');

export function joined(parts: readonly Words[], between = ' '): Sentence {
  const sentences = parts.map(sentenceOf);
  return sentenceOf({
    message: sentences.map(({ message }) => message).join(between),
    plain: sentences.map(({ message, plain = message }) => plain).join(between),
    option: sentences.find(({ option }) => option)?.option,
  });
}

/** A template that keeps both readings of its parts. */
export const say = (fixed: TemplateStringsArray, ...parts: (Words | number)[]): Sentence =>
  joined(
    fixed.flatMap((text, index) => {
      const part = parts[index] ?? '';
      return [text, typeof part === 'number' ? String(part) : part];
    }),
    '',
  );

export function reworded(words: Words, change: (text: string) => string): Sentence {
  const { message, plain = message, option } = sentenceOf(words);
  return sentenceOf({ message: change(message), plain: change(plain), option });
}
