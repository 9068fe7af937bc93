ALTER TABLE internal.webhooks ADD COLUMN last_delivered_at timestamptz(3);
