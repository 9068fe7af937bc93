/** What could steer a terminal, or reverse the text after it. */
const CONTROL = /[^\P{Cc}\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Such characters are shown as JSON escapes, so JSON stays valid. */
export function printable(text: string): string {
  return text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A result, on standard output. It waits for a slow reader. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(printable(text), () => {
      resolve();
    });
  });
}

/** A message, on standard error. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
