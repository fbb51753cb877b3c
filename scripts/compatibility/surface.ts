import ts from 'typescript'

/** The types that a program passes in. A new field of these must be optional. */
const INPUTS = [
  'Setup',
  'Action',
  'Offer',
  'Bundle',
  'ClientOptions',
  'CallOptions',
  'RequestOptions',
  'GameTerms',
  'BotOptions',
]

const printer = ts.createPrinter({ removeComments: true })

/** One line for each name that the entry exports, and for each type, field and function that its declarations hold. */
export function surfaceOf(entry: string, declarations: ReadonlyMap<string, string>): string[] {
  const lines = [...declarations].flatMap(([path, text]) => {
    const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)
    return file.statements.flatMap((statement) => [
      ...(path === entry ? exportedNames(statement).map((name) => `export ${name}`) : []),
      ...linesOf(statement),
    ])
  })
  return lines.sort()
}

/** What the current surface would break for programs written against the released one. */
export function surfaceBreaks(released: readonly string[], current: readonly string[]): string[] {
  const inputs = INPUTS.filter((name) => released.includes(`interface ${name}`))
  const isRequiredInput = (line: string): boolean => inputs.includes(/^(\w+)\.\w+:/.exec(line)?.[1] ?? '')
  return [
    ...released.filter((line) => !current.includes(line)).map((line) => `removed or changed: ${line}`),
    ...current
      .filter((line) => !released.includes(line) && isRequiredInput(line))
      .map((line) => `newly required: ${line}`),
  ]
}

function exportedNames(statement: ts.Statement): string[] {
  if (ts.isExportDeclaration(statement)) {
    const { exportClause } = statement
    return exportClause && ts.isNamedExports(exportClause)
      ? exportClause.elements.map(({ name }) => name.text)
      : []
  }
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.map(({ name }) => print(name))
  const { name } = statement as ts.DeclarationStatement
  return name ? [print(name)] : []
}

function linesOf(statement: ts.Statement): string[] {
  if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) return []
  if (!ts.isInterfaceDeclaration(statement)) return [print(statement)]
  const fields = statement.members.map(
    (member) => `${statement.name.text}.${print(member).replace(/^readonly /, '')}`,
  )
  return [print(statement).replace(/ \{.*/, ''), ...fields]
}

function print(node: ts.Node): string {
  const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
  return text.replace(/\s+/g, ' ').replace(/^export (declare )?|;$/g, '')
}
