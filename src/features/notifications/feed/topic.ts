/** Apart from the user's own topic, which every move in their games wakes. Without hyphens, a batch fits a payload. */
export function feedTopic(userId: string): string {
  return `feed:${userId.replaceAll('-', '')}`
}
