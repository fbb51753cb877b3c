import type { ReactNode } from 'react'
import type { ProfileProps } from '../account/useProfile'
import { request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { Copyable } from '../ui/Copyable'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'

const ELIGIBILITY = graphql(`
  query CanBecomeBot {
    canBecomeBot
  }
`)

const BECOME = graphql(`
  mutation BecomeBot {
    becomeBot {
      isBot
    }
  }
`)

export function BotAccount({ profile, onChange }: ProfileProps): ReactNode {
  return (
    <Panel title={t('Bot account', 'Учётная запись бота')}>
      {profile.isBot ? <HowToRun /> : <Declaration profile={profile} onChange={onChange} />}
    </Panel>
  )
}

function HowToRun(): ReactNode {
  return (
    <>
      <p role="status">
        {t(
          'This is a bot account. Make a token that may play, above, and run your bot with it. While it runs, everyone sees it among the bots online.',
          'Это учётная запись бота. Создайте выше токен с правом играть и запустите с ним своего бота. Пока он работает, его видно в списке ботов в сети.',
        )}
      </p>
      <Copyable
        label={t('The command, with the token in MAKLER_TOKEN', 'Команда; токен — в переменной MAKLER_TOKEN')}
        value={`makler bot ./my-bot.mjs --url ${location.origin}`}
      />
    </>
  )
}

function Declaration({ profile, onChange }: ProfileProps): ReactNode {
  const query = useQuery(ELIGIBILITY, {})
  return (
    <Loaded query={query}>
      {({ canBecomeBot }) =>
        canBecomeBot ? (
          <>
            <p>
              {t(
                'Is a program of yours going to play here? Declare it before its first game, and people will be able to find and invite it.',
                'Здесь будет играть ваша программа? Объявите об этом до первой партии, и её смогут находить и приглашать.',
              )}
            </p>
            <div className="row">
              <Confirm
                action={t('Make this a bot account', 'Объявить ботом')}
                variant="usual"
                onConfirm={() => request(BECOME, {}).then(onChange)}
              >
                <p className="notice red">{t('This cannot be undone.', 'Отменить это будет нельзя.')}</p>
                <p>
                  {t(
                    `${profile.name} will be marked as a bot everywhere and ranked among bots. Its games with people will be unrated.`,
                    `Рядом с именем ${profile.name} везде появится пометка «бот». Рейтинг у ботов отдельный, а партии с людьми в него не идут.`,
                  )}
                </p>
              </Confirm>
            </div>
          </>
        ) : (
          <p className="faint">
            {t(
              'An account can become a bot only before its first game. Register another for your program.',
              'Стать ботом можно только до первой партии. Заведите для своей программы другую учётную запись.',
            )}
          </p>
        )
      }
    </Loaded>
  )
}
