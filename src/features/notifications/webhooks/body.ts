/** The form of every message to a webhook. */
export function webhookBody(type: string, timestamp: Date, data: object): string {
  return JSON.stringify({ type, timestamp, data })
}
