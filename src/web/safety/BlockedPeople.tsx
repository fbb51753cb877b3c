import type { ReactNode } from 'react'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { Panel } from '../ui/Panel'
import { UserLink } from '../ui/UserLink'
import { BlockButton } from './BlockButton'

const BLOCKED = graphql(`
  query BlockedPeople($after: String) {
    blockedUsers(after: $after) {
      nodes {
        id
        name
        isBot
      }
      pageInfo {
        ...Onward
      }
    }
  }
`)

export function BlockedPeople(): ReactNode {
  const paging = usePaging()
  const query = useQuery(BLOCKED, { after: paging.after })
  return (
    <Panel title={t('Blocked people', 'Чёрный список')}>
      <Loaded query={query}>
        {({ blockedUsers: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 ? (
              <p className="faint">
                {t(
                  'Nobody. You can block someone on their profile, or in a game’s chat.',
                  'Никого. Внести игрока в список можно в его профиле или в чате партии.',
                )}
              </p>
            ) : (
              <ul className="ruled">
                {nodes.map((user) => (
                  <li key={user.id} className="row apart">
                    <UserLink user={user} />
                    <BlockButton user={user} isBlocked />
                  </li>
                ))}
              </ul>
            )}
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  )
}
