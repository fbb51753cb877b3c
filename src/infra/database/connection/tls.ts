import { readFileSync } from 'node:fs'
import { type ConnectionOptions, createSecureContext } from 'node:tls'
import { ParameterError, type Parameters } from './parameters.js'
import { defaultTlsFile } from './user-files.js'

export type Tls = ConnectionOptions | false

export interface Encryption {
  readonly tls: Tls
  /** What `sslmode=prefer` and `allow` fall back to if the server rejects `tls`. */
  readonly otherTls?: Tls
  readonly sslnegotiation: 'postgres' | 'direct'
}

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'] as const
/** Other clients' names for libpq's modes. */
const SPELLINGS = ['true', '1', 'false', '0', 'no-verify'] as const
const VERSIONS = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'] as const

/** Reads the `ssl*` parameters as libpq does, except that Node's authorities serve where no root is given. */
export function takeEncryption(parameters: Parameters, onSocket: boolean): Encryption {
  const mode = takeMode(parameters)
  const sslnegotiation = parameters.takeChoice('sslnegotiation', ['postgres', 'direct']) ?? 'postgres'
  const plain = onSocket || mode === 'disable' || mode === 'false' || mode === '0'
  const file = (name: string, usual: string): string | undefined =>
    parameters.take(name) ?? defaultTlsFile(usual, parameters.env)
  const root = file('sslrootcert', 'root.crt')
  const [cert, key] = [file('sslcert', 'postgresql.crt'), file('sslkey', 'postgresql.key')]
  const crl = file('sslcrl', 'root.crl')
  const details = {
    passphrase: parameters.take('sslpassword'),
    minVersion: parameters.takeChoice('ssl_min_protocol_version', VERSIONS),
    maxVersion: parameters.takeChoice('ssl_max_protocol_version', VERSIONS),
  }
  if (plain) return { tls: false, sslnegotiation: 'postgres' }
  if (cert !== undefined && key === undefined) throw new ParameterError('sslcert', 'needs "sslkey" too')

  const ca = root === 'system' ? undefined : read('sslrootcert', root)
  if (ca?.includes('CERTIFICATE-----') === false)
    throw new ParameterError('sslrootcert', 'names a file with no PEM certificate in it')
  const files = { ca, cert: read('sslcert', cert), key: read('sslkey', key), crl: read('sslcrl', crl) }
  // A public authority signs for anybody, so its signature is worth something only with the host's name.
  const checksHost = mode === 'verify-full' || root === 'system' || (mode === 'verify-ca' && !ca)
  const tls: ConnectionOptions = {
    secureContext: contextOf({ ...files, ...details }),
    rejectUnauthorized: checksHost || (ca !== undefined && mode !== 'no-verify'),
    ...(checksHost ? {} : { checkServerIdentity: () => undefined }),
  }
  if (checksHost || (mode !== 'prefer' && mode !== 'allow')) return { tls, sslnegotiation }
  if (sslnegotiation === 'direct')
    throw new ParameterError('sslnegotiation', 'can be direct only with sslmode=require or stricter')
  return mode === 'prefer'
    ? { tls, otherTls: false, sslnegotiation }
    : { tls: false, otherTls: tls, sslnegotiation }
}

function takeMode(parameters: Parameters): (typeof MODES | typeof SPELLINGS)[number] {
  const hasFiles = ['sslrootcert', 'sslcert'].some((name) => parameters.inUrl(name))
  const inUrl = parameters.inUrl('sslmode')
  const [ssl, sslmode] = ['ssl', 'sslmode'].map((name) =>
    parameters.takeChoice(name, [...MODES, ...SPELLINGS]),
  )
  const mode = (inUrl ? sslmode : (ssl ?? sslmode)) ?? (hasFiles ? 'require' : 'prefer')
  const accept = parameters.takeChoice('sslaccept', ['strict', 'accept_invalid_certs'])
  return accept === 'strict' && mode !== 'disable' ? 'verify-full' : mode
}

function read(parameter: string, path: string | undefined): Buffer | undefined {
  try {
    return path === undefined ? undefined : readFileSync(path)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new ParameterError(parameter, `names a file that cannot be read (${String(code)})`)
  }
}

function contextOf(options: ConnectionOptions): ConnectionOptions['secureContext'] {
  try {
    return createSecureContext(options)
  } catch (error) {
    const reason = `or "sslcert", "sslpassword" or "sslcrl" is wrong: ${(error as Error).message}`
    throw new ParameterError('sslkey', reason)
  }
}
