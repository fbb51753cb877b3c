import { navigate } from 'wouter/use-browser-location'

const SCRIPT = '/service-worker.js'

declare const trustedTypes:
  | {
      createPolicy(
        name: string,
        rules: { createScriptURL(): string },
      ): { createScriptURL(url: string): string }
    }
  | undefined

/** The Content-Security-Policy allows this one Trusted Types policy, and it vouches for this one script. */
const script =
  typeof trustedTypes === 'undefined'
    ? SCRIPT
    : trustedTypes.createPolicy('service-worker', { createScriptURL: () => SCRIPT }).createScriptURL(SCRIPT)

/** Browsers have no service workers on plain HTTP, and some have none in a private window. The client needs none. */
export function startWorker(): void {
  if (!('serviceWorker' in navigator)) return
  activeWorker().catch(() => undefined)
  navigator.serviceWorker.addEventListener(
    'message',
    ({ data: { path } }: MessageEvent<{ path: string }>) => {
      if (location.pathname !== path) navigate(path)
    },
  )
}

export async function activeWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(script)
  return navigator.serviceWorker.ready
}
