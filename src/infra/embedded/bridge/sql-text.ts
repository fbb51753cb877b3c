/** Recognises the few statements that the bridge cannot pass on blindly. */

export interface ListenCommand {
  listen: boolean
  /** Null stands for the `*` of `UNLISTEN *`. */
  channel: string | null
}

const TOKEN = /--.*|\/\*[^]*?\*\/|'[^']*'|(\$(?:[a-z_]\w*)?\$)[^]*?\1|(?:"[^"]*")+|[\p{L}\w]+|\S/giu

export function listenCommands(sql: string): ListenCommand[] {
  if (!/listen/i.test(sql)) return []
  return statements(sql).flatMap(([verb, name]) =>
    name && (verb === 'listen' || verb === 'unlisten')
      ? [{ listen: verb === 'listen', channel: name === '*' ? null : unquote(name) }]
      : [],
  )
}

export function copiesFromClient(sql: string): boolean {
  if (!/stdin/i.test(sql)) return false
  return statements(sql).some((tokens) => tokens[0] === 'copy' && tokens.includes('stdin'))
}

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`
}

export function quoteText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`
}

function unquote(name: string): string {
  return name.startsWith('"') ? name.slice(1, -1).replaceAll('""', '"') : name
}

/** The tokens of each statement, without comments, and in lower case unless quoted as a name. */
function statements(sql: string): string[][] {
  const all: string[][] = [[]]
  for (const [token] of sql.matchAll(TOKEN)) {
    if (token === ';') all.push([])
    else if (token.startsWith('"')) all.at(-1)?.push(token)
    else if (!/^(--|\/\*)/.test(token)) all.at(-1)?.push(token.replace(/[A-Z]+/g, (s) => s.toLowerCase()))
  }
  return all
}
