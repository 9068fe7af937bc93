/** It keeps out other writers, but waits for no reader, such as pg_dump. `internal.lock_log_at` takes the same. */
export const TAKE_LOCK = 'LOCK internal.writer_lock IN EXCLUSIVE MODE';
