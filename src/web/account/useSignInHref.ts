import { useLocation } from 'wouter'

/** The address of the sign-in page that leads back here. Only the consent page needs its query kept. */
export function useSignInHref(): string {
  const [here] = useLocation()
  if (here === '/') return '/sign-in'
  return `/sign-in?next=${here}${here === '/oauth/authorize' ? encodeURIComponent(location.search) : ''}`
}
