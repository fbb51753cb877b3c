import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'

const METHODS = graphql(`
  query SignInMethods {
    signInMethods {
      mail
    }
  }
`)

/** Whether the server can mail a sign-in link; undefined until it has said. */
export function useCanMail(): boolean | undefined {
  return useQuery(METHODS, {}, { token: '', keepPreviousData: true }).data?.signInMethods.mail
}
