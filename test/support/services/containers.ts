import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Provider } from './provider.js'

const DOCKER_TRACES = [
  '/var/run/docker.sock',
  join(homedir(), '.docker'),
  join(homedir(), '.testcontainers.properties'),
  join(process.env.XDG_RUNTIME_DIR ?? '/run', 'docker.sock'),
]

export async function dockerAnswers() {
  // Testcontainers is slow to load, so it is asked only where there is some sign of Docker.
  if (!process.env.DOCKER_HOST && !DOCKER_TRACES.some((path) => existsSync(path))) return false
  const { getContainerRuntimeClient } = await import('testcontainers')
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  )
}

/** Docker publishes ports on every interface, hence the passwords. */
export const containers: Provider = {
  async postgres() {
    const { GenericContainer, Wait } = await import('testcontainers')
    const password = randomUUID()
    const container = await new GenericContainer('postgres:15-alpine')
      .withEnvironment({ POSTGRES_PASSWORD: password })
      .withCommand(['postgres', '-c', 'max_connections=300'])
      .withExposedPorts(5432)
      // The image starts the server twice: once to set it up, and then for good.
      .withWaitStrategy(Wait.forLogMessage(/ready to accept connections/, 2))
      .start()
    const address = `${container.getHost()}:${container.getMappedPort(5432)}`
    return { url: `postgres://postgres:${password}@${address}/postgres`, stop: () => container.stop() }
  },

  async redis(flags = []) {
    const { GenericContainer, Wait } = await import('testcontainers')
    const password = randomUUID()
    const container = await new GenericContainer('redis:7-alpine')
      .withCommand(['redis-server', '--requirepass', password, ...flags])
      .withExposedPorts(6379)
      .withWaitStrategy(Wait.forLogMessage(/Ready to accept connections/))
      .start()
    const address = `${container.getHost()}:${container.getMappedPort(6379)}`
    return { url: `redis://:${password}@${address}`, stop: () => container.stop() }
  },
}
