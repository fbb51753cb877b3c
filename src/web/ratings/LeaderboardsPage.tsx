import type { ReactNode } from 'react'
import { useSearchParams } from 'wouter'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { DEFAULT_TITLE } from '../titles/list'
import { Select } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { FindPlayer } from './FindPlayer'
import { Leaderboard } from './Leaderboard'

const TITLES = graphql(`
  query LeaderboardTitles {
    titles {
      id
      name
    }
  }
`)

export function LeaderboardsPage(): ReactNode {
  const query = useQuery(TITLES, {})
  const [params, setParams] = useSearchParams()
  const of = params.get('of') === 'bots' ? 'bots' : 'people'
  return (
    <Page title={t('Leaderboards', 'Лучшие игроки')} narrow>
      <Loaded query={query}>
        {({ titles }) => {
          const title = titles.find(({ id }) => id === params.get('title'))?.id ?? DEFAULT_TITLE
          return (
            <>
              <div className="columns">
                <Select
                  label={t('Game', 'Игра')}
                  value={title}
                  onChange={(chosen) =>
                    setParams({ title: chosen, ...(of === 'bots' && { of }) }, { replace: true })
                  }
                  options={titles.map(({ id, name }) => [id, name] as const)}
                />
                <Select
                  label={t('Players', 'Игроки')}
                  value={of}
                  onChange={(chosen) => setParams({ title, of: chosen }, { replace: true })}
                  options={[
                    ['people', t('People', 'Люди')],
                    ['bots', t('Bot accounts', 'Боты')],
                  ]}
                />
              </div>
              <Leaderboard title={title} bots={of === 'bots'} provisional={false} />
              <Leaderboard title={title} bots={of === 'bots'} provisional />
            </>
          )
        }}
      </Loaded>
      <FindPlayer />
      <small>
        {t(
          'Everyone starts at 0. A rating rises with places above strong rivals, and a little with each game, as the estimate grows surer. Games with house rules, with the server’s bots, or between people and bot accounts do not count.',
          'Все начинают с нуля. Рейтинг растёт, когда вы опережаете сильных соперников, и понемногу с каждой партией: оценка становится точнее. Не в счёт партии со своими правилами, с ботами сервера и те, где люди играют против программ.',
        )}
      </small>
    </Page>
  )
}
