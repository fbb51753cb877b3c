import { readFileSync, writeFileSync } from 'node:fs'

/* What a process has used, from Linux's /proc. */

const read = (pid: number, file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8')

/** Of all its threads. */
export function cpuMs(pid: number): number {
  const [user, system] = read(pid, 'stat').split(') ')[1].split(' ').slice(11, 13).map(Number)
  return (user + system) * 10
}

/** The peak of its resident size. */
export function peakMb(pid: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(read(pid, 'status'))[1]) * 1024) / 1e6
}

export function resetPeak(pid: number): void {
  writeFileSync(`/proc/${pid}/clear_refs`, '5')
}
