import { existsSync } from 'node:fs'
import { InvalidArgumentError } from 'commander'

/** Syntax that a shell would have removed or expanded, but that an env file, a unit file or cmd.exe passes on. */
const SHELL_SYNTAX: [RegExp, string][] = [
  [/"|^['`‘“„]|^«.*»$|[/\\]'.*'([/\\]|$)/, 'must have no quotes, which would become part of the name'],
  [/^~/, 'must not begin with ~, which only a shell expands: write the full path'],
  [
    /(^|[/\\])\$[A-Za-z_]|\$[{(]|%[A-Za-z_]\w+%/,
    'must have no variable such as $HOME, which only a shell expands: write the full path',
  ],
  [/\s#(\s|$)/, 'must have no # comment, which would become part of the name'],
]

/** Why a path would not lead where its author meant, if it would not. */
export function pathProblem(path: string): string | undefined {
  return SHELL_SYNTAX.find(([pattern]) => pattern.test(path))?.[1]
}

/** Parses a path on the command line. A file that exists is taken at its name, however odd. */
export function pathArgument(path: string): string {
  const problem = existsSync(path) ? undefined : pathProblem(path)
  if (problem !== undefined) throw new InvalidArgumentError(`It ${problem}.`)
  return path
}
