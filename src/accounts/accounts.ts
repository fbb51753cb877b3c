import { createHash, randomBytes, randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import type { User } from '../common/caller.js'
import type { Clock } from '../common/clock.js'
import { line, orElse, parseInput } from '../common/input.js'
import { Refusal } from '../common/refusal.js'
import { type Database, isDuplicate } from '../store/database.js'
import { nameKey, userName } from './names.js'
import { hashPassword } from './passwords.js'

const registration = z.object({ name: userName, password: orElse(line(256).min(8), null) })

export interface SignIn {
  readonly token: string
  readonly user: User
}

export class Accounts {
  /** Spares a run of moves its look-ups. A change to a token or a user takes this long to be noticed. */
  private readonly recent = new LRUCache<string, User>({ max: 10_000, ttl: 5_000 })

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async register(input: unknown): Promise<SignIn> {
    const { name, password } = parseInput(registration, input)
    const user = { id: randomUUID(), name }
    const token = `mk_${randomBytes(32).toString('base64url')}`
    const createdAt = this.clock()
    try {
      await this.db.prisma.user.create({
        data: {
          ...user,
          nameKey: nameKey(name),
          passwordHash: password === null ? null : await hashPassword(password),
          createdAt,
          tokens: { create: { hash: hashToken(token), createdAt } },
        },
      })
    } catch (error) {
      throw isDuplicate(error) ? new Refusal('INVALID_INPUT', `The name "${name}" is taken.`) : error
    }
    return { token, user }
  }

  async authenticate(token: string): Promise<User> {
    const hash = hashToken(token)
    const known = this.recent.get(hash)
    if (known) return known

    const select = { user: { select: { id: true, name: true } } }
    const row = await this.db.prisma.token.findUnique({ where: { hash }, select })
    if (!row) throw new Refusal('UNAUTHENTICATED', 'This token is not known.')
    this.recent.set(hash, row.user)
    return row.user
  }
}

/** A token is too random to guess, so a quick hash without a salt is enough. */
function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex')
}
