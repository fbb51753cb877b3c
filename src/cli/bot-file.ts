import { spawnSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { BotFile } from '../rules/bots/bot-file.js'
import { describeThrown, EXAMPLE } from '../rules/bots/bot-seat.js'
import { pathProblem } from '../server/paths.js'

/** Imports a bot file by its path as typed, or throws an error that names it and says what is wrong. */
export async function loadBotFile(typed: string): Promise<BotFile> {
  const path = resolve(typed)
  if (!existsSync(path)) {
    const problem = pathProblem(typed)
    throw new Error(
      `There is no bot file ${typed}: ${problem ? `its path ${problem}` : `${path} does not exist`}.`,
    )
  }
  if (statSync(path).isDirectory()) throw new Error(`${typed} is a folder, not a bot file.`)

  let bot: unknown
  try {
    bot = ((await import(pathToFileURL(path).href)) as { default?: unknown }).default
  } catch (cause) {
    throw new Error(`${typed} cannot be loaded: ${syntaxFault(cause, path) ?? describeThrown(cause)}`, {
      cause,
    })
  }
  if (typeof bot === 'function') return bot as BotFile
  const fault = bot === undefined ? 'has no default export' : 'has a default export that is not a function'
  throw new Error(`${typed} ${fault}. A bot file looks like this: ${EXAMPLE}`)
}

/** The error of a failed import does not say which line is wrong, but `node --check` does. */
function syntaxFault(error: unknown, path: string): string | undefined {
  if (!(error instanceof SyntaxError)) return undefined
  const { stderr } = spawnSync(process.execPath, ['--check', path], { encoding: 'utf8' })
  const place = /^.+:\d+\r?\n.*\r?\n.*\^/m.exec(stderr)?.[0]
  return `SyntaxError: ${error.message}${place === undefined ? '' : `\n${place}`}`
}
