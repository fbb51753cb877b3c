import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Pager } from '../ui/Pager'
import { UserLink } from '../ui/UserLink'
import type { OnlineBot, OnlineBots } from './useOnlineBots'

interface Props {
  bots: OnlineBots
  /** Rendered beside a bot's name. */
  children: (bot: OnlineBot) => ReactNode
}

export function BotList({ bots: { nodes, paging, pageInfo }, children }: Props): ReactNode {
  return (
    <>
      <small>
        {t(
          'Programs that other players have written. A game between people and bots is unrated.',
          'Это программы других игроков. Партия людей с ботами идёт без рейтинга.',
        )}
      </small>
      <ul className="plain stack">
        {nodes.map((bot) => (
          <li key={bot.id} className="row">
            <span>
              <UserLink user={bot} />
            </span>
            {children(bot)}
          </li>
        ))}
      </ul>
      <Pager paging={paging} pageInfo={pageInfo} />
    </>
  )
}
