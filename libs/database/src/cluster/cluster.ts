import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '@scorebook/settings';
import { type Account, accountFor } from './account';
import { type Address, freePort, isTaken, readAddress, writeAddress } from './address';
import { admit } from './folders';
import { initialise } from './initialise';
import { notice, reasonOf } from './notice';
import { findOrInstallPrograms } from './search';
import { Server } from './server';

const folderIn = (dataFolder: string) => path.join(dataFolder, 'postgres');

export const holdsCluster = (dataFolder: string): boolean => fs.existsSync(folderIn(dataFolder));

/** The cluster in a data folder. Processes that share one must use it in turn. */
export class Cluster {
  private constructor(
    private readonly folder: string,
    private readonly account: Account,
    readonly server: Server,
  ) {}

  /** Finds PostgreSQL's programs, and makes the cluster if there is none yet. */
  static async in(dataFolder: string, postgresBin: string | undefined): Promise<Cluster> {
    const folder = folderIn(dataFolder);
    const account = accountFor(folder, dataFolder);
    admit(account, dataFolder);
    const major = fs.existsSync(folder) ? majorVersionOf(folder) : undefined;
    const programs = await findOrInstallPrograms({ major, account }, postgresBin);
    if (major === undefined) {
      notice(`Setting up a private PostgreSQL in ${folder}…`);
      await initialise(folder, programs, account);
    }
    return new Cluster(folder, account, new Server(folder, programs, account));
  }

  get address(): Address {
    return readAddress(this.folder);
  }

  /** Adopts a running server, or starts one: on another port, if something else has taken the usual one. */
  async run(): Promise<void> {
    if (await this.server.isRunning()) return;
    const usual = this.address;
    if (await isTaken(usual.port)) {
      writeAddress(this.folder, { ...usual, port: await freePort() }, this.account);
      notice(`Port ${usual.port} is taken, so the private PostgreSQL moves to port ${this.address.port}.`);
    }
    await this.server.start(this.address.port);
  }

  /** For a process that is already using `port`, and could not follow a move. */
  async runOn(port: number): Promise<void> {
    if (this.address.port !== port) throw new SetupError('It has moved to another port; restart Scorebook.');
    if (!(await this.server.isRunning())) await this.server.start(port);
  }
}

function majorVersionOf(folder: string): number {
  try {
    const major = Number.parseInt(fs.readFileSync(path.join(folder, 'PG_VERSION'), 'utf8'));
    if (Number.isNaN(major)) throw new Error('PG_VERSION is damaged');
    return major;
  } catch (error) {
    throw new SetupError(
      `${folder} is not a PostgreSQL cluster that this user can read (${reasonOf(error)}). Run Scorebook as its owner, or set SCOREBOOK_DATA_DIR to another folder.`,
    );
  }
}
