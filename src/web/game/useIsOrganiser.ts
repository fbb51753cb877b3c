import { useSession } from '../api/session'

export function useIsOrganiser({ organiserId }: { organiserId: string | null }): boolean {
  return organiserId === useSession()?.user.id
}
