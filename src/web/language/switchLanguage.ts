import { request } from '../api/request'
import { withRetries } from '../api/retry'
import { session } from '../api/session'
import { forgetRepliesIn, refetch } from '../api/useQuery'
import { graphql } from '../generated'
import { language } from './language'

const SET_LANGUAGE = graphql(`
  mutation SetLanguage($language: Language!) {
    updateProfile(input: { language: $language }) {
      id
    }
  }
`)

/** Switches the page to the other language, and with it the account's mail and push. */
export function switchLanguage(): void {
  const other = language.get() === 'ru' ? 'en' : 'ru'
  forgetRepliesIn(other)
  language.set(other)
  if (!session.get()) return
  // If this fails, the page has switched all the same, and the settings show the account's true language.
  withRetries(() => request(SET_LANGUAGE, { language: other === 'ru' ? 'RU' : 'EN' }))
    .then(() => refetch('OwnProfile'))
    .catch(() => undefined)
}
