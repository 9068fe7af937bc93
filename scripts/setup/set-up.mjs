import { isDone, runAndRecord } from './fingerprint.mjs';
import { alone } from './lock.mjs';
import { installPackages, packagesAreInstalled } from './packages.mjs';
import { StepFailed } from './run.mjs';
import { STEPS } from './steps.mjs';

/** Installs and builds whatever is missing or out of date, or ends the process saying why it could not. */
export async function setUp() {
  if (packagesAreInstalled() && STEPS.every(isDone)) return;
  try {
    await alone(async () => {
      if (!packagesAreInstalled()) await installPackages();
      for (const step of STEPS) {
        if (isDone(step)) continue;
        console.error(step.doing);
        await runAndRecord(step);
      }
    });
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
