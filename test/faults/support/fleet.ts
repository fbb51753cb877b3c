import { serve } from '../../support/cli.js'

/** Two processes of one role, either of which can be killed and replaced. */
export async function startProcesses(settings: Record<string, string>, role: string) {
  const start = () => serve(settings, '--role', role)
  const processes = [start(), start()]
  const urls = await Promise.all(processes.map((each) => each.ready()))
  return {
    processes,
    urls,
    kill: (index: number) => processes[index].stop('SIGKILL'),
    async replace(index: number) {
      processes[index] = start()
      urls[index] = await processes[index].ready()
    },
  }
}
