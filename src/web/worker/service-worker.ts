/*
 * Shows push messages, and stands in for the page while the server is out of reach. It caches nothing, so it can never
 * serve an old release. It imports nothing either, since not every browser runs a worker as a module.
 */

declare const self: ServiceWorkerGlobalScope

/** Made by `src/features/notifications/push/payload.ts`. */
interface Payload {
  title: string
  body: string
  lang: string
  path: string
  tag: string
  waiting: number
}

const RETRY_SECONDS = 5
const OFFLINE_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Makler</title>
<h1>Makler</h1>
<p>The server cannot be reached. This page keeps trying.</p>
<p lang="ru">Нет связи с сервером. Страница откроется, как только связь появится.</p>`

self.addEventListener('install', () => void self.skipWaiting())

self.addEventListener('fetch', (event) => {
  const { request } = event
  if (request.mode === 'navigate' && request.method === 'GET')
    event.respondWith(fetch(request).catch(offlinePage))
})

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as Payload))
})

self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(open((event.notification.data as Pick<Payload, 'path'>).path))
})

function offlinePage(): Response {
  const headers = {
    'content-type': 'text/html',
    'content-security-policy': "default-src 'none'",
    refresh: String(RETRY_SECONDS),
  }
  return new Response(OFFLINE_PAGE, { status: 503, headers })
}

async function show({ title, body, lang, path, tag, waiting }: Payload): Promise<void> {
  // Without `renotify`, a reminder would replace its turn's notification in silence.
  const options = {
    body,
    lang,
    tag,
    renotify: true,
    icon: '/icon-192.png',
    badge: '/badge.png',
    data: { path },
  }
  await self.registration.showNotification(title, options)
  if ('setAppBadge' in navigator) await navigator.setAppBadge(waiting).catch(() => undefined)
}

/** A window that shows another page is left alone, since something may be half typed in it. */
async function open(path: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true })
  const showing = windows.find(({ url }) => new URL(url).pathname === path)
  // A browser knows a window by the address that it loaded, and the page may have moved on from there.
  showing?.postMessage({ path })
  await (showing ? showing.focus() : self.clients.openWindow(path))
}
