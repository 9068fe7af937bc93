export class WebhookView {
  id!: string;
  url!: string;
  /** Null for everything. */
  only!: string[] | null;
  /** Every item of the results feed up to here has been delivered. */
  position!: number;
  /** It came from a backup or was answered with a 410, and sends nothing until it is resumed. */
  paused!: boolean;
  /** When the receiver last took an item. Null until it has. */
  lastDeliveredAt!: string | null;
  /** When the present run of failures began. */
  failingSince!: string | null;
  lastError!: string | null;
}

export class WebhookListView {
  items!: WebhookView[];
}

export class NewWebhookView extends WebhookView {
  /** For checking signatures, as Standard Webhooks specifies. Shown this once. */
  secret!: string;
}
