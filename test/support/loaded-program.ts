export type Environment = Record<string, string | undefined>;
export type Output = 'stdout' | 'stderr';

interface LoadedProgram {
  /** Whether a subcommand is running. Only one can at a time. */
  isBusy(): boolean;
  serve(
    env: Environment,
    port: number,
    log: (line: string) => void,
  ): Promise<{ url: string; stop(): Promise<void> }>;
  /** Gives the exit status. */
  run(
    args: string[],
    options: { env: Environment; cwd?: string; onOutput: (to: Output, text: string) => void },
  ): Promise<number>;
}

/** The built program, in this process. See environment.cjs. */
export const { loadedProgram } = globalThis as unknown as { loadedProgram: LoadedProgram };
