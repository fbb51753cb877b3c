import { hash } from 'node:crypto'
import type { FastifyReply, FastifyRequest } from 'fastify'

/**
 * Tags a reply, and tells whether the client has it already. The tag is made from the viewer's own reply, so it
 * reveals no change that they cannot see. It is weak because it leaves out time banks, which change every second.
 */
export function isUnchanged({ headers }: FastifyRequest, reply: FastifyReply, content: string): boolean {
  const tag = `"${hash('sha256', content.replace(/"bankSeconds":\d+/g, ''), 'base64url').slice(0, 27)}"`
  reply.headers({
    etag: `W/${tag}`,
    'cache-control': 'private, no-cache',
    vary: 'authorization, accept-language',
  })
  const known = headers['if-none-match']?.split(',').map((each) => each.trim().replace(/^W\//, '')) ?? []
  return known.includes(tag) || known.includes('*')
}
