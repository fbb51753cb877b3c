/** What a game is called: its own name, or else its title's. */
export function gameName({ name, title }: { name: string | null; title: { name: string } }): string {
  return name ?? title.name
}
