import { graphql } from '../generated'
import type { RegisterInput } from '../generated/graphql'
import { request } from './request'
import { session } from './session'

const REGISTER = graphql(`
  mutation Register($input: RegisterInput!) {
    register(input: $input) {
      token
      user {
        id
        name
      }
    }
  }
`)

/** Opens an account and signs in with it. */
export async function register(input: RegisterInput): Promise<void> {
  session.set((await request(REGISTER, { input })).register)
}
