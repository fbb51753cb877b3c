import { Command, InvalidArgumentError, Option } from 'commander'
import { upperSnake } from '../operations/spelling.js'
import { describeThrown } from '../rules/bots/bot-seat.js'
import { titles } from '../rules/titles/index.js'
import { loadBotFile } from './bot-file.js'

interface Flags {
  url: string
  title?: string[]
  timeout: number
  keepOrders?: boolean
}

const NO_TOKEN =
  "Set MAKLER_TOKEN to a token of the bot's account that may play. The site makes one under Settings, Access."

export function botCommand(): Command {
  return new Command('bot')
    .description('play a bot file on a server, as the account whose token is in MAKLER_TOKEN')
    .argument('<file>', 'the bot file, such as ./my-bot.mjs')
    .addOption(new Option('--url <url>', "the server's address").env('MAKLER_URL').makeOptionMandatory())
    .option('--title <titles>', 'accept invitations only to these titles, with commas', titleIds)
    .option('--timeout <seconds>', "how long to wait for the file's promise", seconds, 10)
    .option('--keep-orders', 'leave standing orders as they are, in place of setting them to MANUAL')
    .action(play)
}

async function play(file: string, { url, title, timeout, keepOrders }: Flags): Promise<void> {
  const token = process.env.MAKLER_TOKEN
  if (!token?.trim()) throw new Error(NO_TOKEN)
  const bot = await loadBotFile(file)
  // Imported lazily, so that the other commands start quickly.
  const { MaklerError, runBot } = await import('../client/index.js')

  const stopping = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort())
  // A promise or a timer that the file has left behind must not cost it all its games.
  process.on('uncaughtException', (error) =>
    console.error(`An error was not caught: ${describeThrown(error)}`),
  )
  // Reporting a closed pipe to that same pipe would never end.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)

  try {
    await runBot(bot, {
      url,
      token,
      name: file,
      accept: (game) => title?.includes(game.title.id) ?? true,
      timeoutSeconds: timeout,
      keepOrders,
      signal: stopping.signal,
    })
  } catch (cause) {
    const isAboutToken = cause instanceof MaklerError && ['UNAUTHENTICATED', 'FORBIDDEN'].includes(cause.code)
    throw isAboutToken
      ? new Error(`MAKLER_TOKEN does not work at ${url}. ${cause.message}`, { cause })
      : cause
  }
  // The file may have left timers that would keep the process alive.
  process.stdout.write('Stopped.\n', () => process.exit(0))
}

function titleIds(text: string, earlier: string[] = []): string[] {
  const known = titles.map(({ id }) => upperSnake(id))
  const ids = text.split(',').map((each) => each.trim().toUpperCase().replaceAll('-', '_'))
  if (ids.every((id) => known.includes(id))) return [...earlier, ...ids]
  throw new InvalidArgumentError(`The titles are ${titles.map(({ id }) => id).join(', ')}.`)
}

function seconds(text: string): number {
  const value = Number(text.replace(',', '.'))
  if (value > 0) return value
  throw new InvalidArgumentError('It must be a number of seconds above 0.')
}
