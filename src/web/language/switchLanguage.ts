import { request } from '../api/request'
import { withRetries } from '../api/retry'
import { session } from '../api/session'
import { refetch } from '../api/useQuery'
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
  language.set(language.get() === 'ru' ? 'en' : 'ru')
  if (!session.get()) return
  // If this fails, the page has switched all the same, and the settings show the account's true language.
  withRetries(() => request(SET_LANGUAGE, { language: language.get() === 'ru' ? 'RU' : 'EN' }))
    .then(() => refetch('OwnProfile'))
    .catch(() => undefined)
}
