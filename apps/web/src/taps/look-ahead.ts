/**
 * Where play will stand once the taps on their way have been recorded, so that the pad offers only what can come
 * next. `history` ends with the present state. Nothing is known once undos go back further than it does.
 */
export function lookAhead<State, Command extends { type: string }>(
  history: State[],
  ahead: Command[],
  undo: Command['type'],
  after: (state: State, command: Command) => State,
): { state?: State; steps: number } {
  const states = [...history];
  let steps = 0;
  for (const command of ahead) {
    const state = states.at(-1);
    steps += command.type === undo ? -1 : 1;
    if (command.type === undo) states.pop();
    else if (state) states.push(after(state, command));
  }
  return { state: states.at(-1), steps };
}
