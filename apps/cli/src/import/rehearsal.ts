import { COMMAND_LINE } from '@scorebook/access';
import type { Dispatcher, Prepared, ReceiptView, Work } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';

type Submit = <Answer extends ReceiptView>(prepared: Prepared) => Promise<Answer>;

/**
 * One dry run of many files, so that each is judged after those before it, as in the real import: a player is new
 * once, and two files for one game clash. It stands in for the dispatcher's `submit`.
 */
export async function rehearse(dispatcher: Dispatcher, files: Prepared[]): Promise<Submit> {
  const answers = new Map<Prepared, object>();
  const work: Work = {
    alone: true,
    dryRun: true,
    async decide(ledger) {
      for (const file of files) {
        try {
          answers.set(file, await file.work.answer(await file.work.decide(ledger), ledger));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          answers.set(file, error);
        }
      }
      return {};
    },
    answer: () => Promise.resolve({}),
  };
  const { receipt } = await dispatcher.submit({ author: COMMAND_LINE, work });
  return <Answer>(file: Prepared) => {
    const answer = answers.get(file);
    return answer instanceof Refusal
      ? Promise.reject(answer)
      : Promise.resolve({ receipt, ...answer } as Answer);
  };
}
