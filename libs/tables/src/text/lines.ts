export interface TextLine {
  line: number;
  text: string;
  /** Where the line begins in the whole text. */
  start: number;
}

/** As drawn under the header of a Markdown or plain-text table, or round one that is pasted from a chat. */
const isRule = (text: string): boolean =>
  (!/[^-=_+:|\s]/.test(text) && /[-=_]{3}/.test(text)) || /^```[a-z]*\s*$/.test(text);

/** The lines that hold more than separators, one at a time, since there may be millions that do not. */
export function* linesOf(whole: string, most: number): Generator<TextLine, void> {
  for (let start = 0, line = 1, given = 0; start < whole.length && given < most; line++) {
    while (whole[start] === '\n') [start, line] = [start + 1, line + 1];
    const lineFeed = whole.indexOf('\n', start);
    const text = whole.slice(start, lineFeed < 0 ? undefined : lineFeed);
    if (/[^\s,;|"]/.test(text) && !isRule(text)) {
      given++;
      yield { line, text, start };
    }
    start += text.length + 1;
  }
}
