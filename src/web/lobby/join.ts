import { randomKey } from '../api/random'
import { request } from '../api/request'
import { graphql } from '../generated'

const JOIN = graphql(`
  mutation JoinWithSalt($input: JoinGameInput!) {
    joinGame(input: $input) {
      id
    }
  }
`)

/** Takes a seat, with a salt that the server could not foresee when it committed to its dice. */
export async function takeSeat(gameId: string, invite?: string): Promise<void> {
  await request(JOIN, { input: { gameId, invite, salt: randomKey() } })
}
