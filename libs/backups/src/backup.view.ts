import { CheckpointView } from '@scorebook/event-store';

export class BackupView {
  /** Its name in the folder. */
  file!: string;
  createdAt!: string;
  events!: number;
  bytes!: number;
}

export class BackupListView {
  /** Null where the server makes no backups by itself. */
  folder!: string | null;
  /** Newest first. */
  items!: BackupView[];
  /** Why the last attempt failed; null if it did not. */
  lastError!: string | null;
}

export class VerificationView {
  ok!: boolean;
  events!: number;
  /** The log's head. */
  checkpoint!: CheckpointView;
  /** The first thing that is wrong, and what to do about it. */
  fault!: string | null;
}
