import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { useSignInHref } from '../account/useSignInHref'
import { register } from '../api/register'
import { request } from '../api/request'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { useTask } from '../api/useTask'
import { graphql } from '../generated'
import type { AppRequestQuery } from '../generated/graphql'
import { NameField } from '../join/NameField'
import { UnlessByInvitation } from '../join/UnlessByInvitation'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Form } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { BotMark } from '../ui/UserLink'
import { Abilities } from './Abilities'

const REQUEST = graphql(`
  query AppRequest($query: String!) {
    authorizationRequest(query: $query) {
      app {
        name
        owner {
          name
          isBot
        }
      }
      scopes
      fault
      refusalUrl
    }
  }
`)

const ALLOW = graphql(`
  mutation AuthorizeApp($query: String!) {
    authorizeApp(input: { query: $query }) {
      redirectUrl
    }
  }
`)

type AppRequest = AppRequestQuery['authorizationRequest']

export function ConsentPage(): ReactNode {
  // With its `?`, so that an address with no query is told that it names no app.
  const query = location.search || '?'
  const asked = useQuery(REQUEST, { query }, { token: '' })
  return (
    <Page title={t('Connect an app', 'Доступ для приложения')} narrow>
      <Loaded query={asked}>
        {({ authorizationRequest: request }) => (
          <div className="consent stack">
            {request.fault ? <Faulty request={request} /> : <Question query={query} request={request} />}
          </div>
        )}
      </Loaded>
      {asked.error && !asked.data && (
        <p>
          {t(
            'Nothing has been shared. Go back to the app and try again, or tell its author.',
            'Доступ не выдан. Вернитесь в приложение и попробуйте снова или напишите его автору.',
          )}
        </p>
      )}
    </Page>
  )
}

function Faulty({ request: { app, fault, refusalUrl } }: { request: AppRequest }): ReactNode {
  return (
    <>
      <p className="notice red" role="alert">
        <bdi>{app.name}</bdi>
        {t(
          ' sent a faulty request, so nothing has been shared. Its author will want to know this:',
          ': в запросе приложения ошибка, доступ не выдан. Передайте его автору:',
        )}{' '}
        <code lang="en">{fault}</code>
      </p>
      <a href={refusalUrl}>
        {t('Go back to', 'Вернуться:')} {destinationOf(refusalUrl)}
      </a>
    </>
  )
}

function Question({ query, request: asked }: { query: string; request: AppRequest }): ReactNode {
  const { app, scopes, refusalUrl } = asked
  const session = useSession()
  const signIn = useSignInHref()
  const task = useTask()
  const [isAnswered, setAnswered] = useState(false)

  // An app's own scheme leaves this page open behind the app.
  function leaveFor(url: string): void {
    setAnswered(true)
    location.replace(url)
  }

  async function allow(): Promise<void> {
    leaveFor((await request(ALLOW, { query })).authorizeApp.redirectUrl)
  }

  if (isAnswered) {
    return (
      <p className="notice" role="status">
        {t(
          'Your answer is on its way to the app. You may close this page.',
          'Ответ передан приложению. Эту страницу можно закрыть.',
        )}
      </p>
    )
  }
  return (
    <>
      <section className="panel">
        <div className="panel-body">
          <Form task={task} onSubmit={allow}>
            <p>
              <b>
                <bdi>{app.name}</bdi>
              </b>{' '}
              {t('asks to:', 'просит разрешения:')}
            </p>
            <Abilities scopes={scopes} />
            <p>
              {t('It was registered by the player', 'Приложение зарегистрировано игроком')}{' '}
              <b>
                <bdi>{app.owner.name}</bdi>
              </b>
              <BotMark user={app.owner} />
              {t(
                ', and this site has not checked it. You will be sent to',
                ', сайт его не проверял. После ответа откроется',
              )}{' '}
              <b>{destinationOf(refusalUrl)}</b>.
            </p>
            <div className="row consent-answers">
              {session ? (
                <button className="button primary">{t('Allow', 'Разрешить')}</button>
              ) : (
                <Link href={signIn} className="button primary">
                  {t('Sign in', 'Войти')}
                </Link>
              )}
              <button type="button" className="button" onClick={() => leaveFor(refusalUrl)}>
                {t('Refuse', 'Отказать')}
              </button>
            </div>
            {session && (
              <p>
                {t('You are signed in as', 'Вы вошли как')}{' '}
                <b>
                  <bdi>{session.user.name}</bdi>
                </b>
                . <Link href={signIn}>{t('Use another account', 'Сменить аккаунт')}</Link>
              </p>
            )}
            <small>
              {t(
                'It will not see your password or mail address, and cannot change your account. You can disconnect it in Settings at any time.',
                'Пароль и адрес почты приложение не увидит, изменить аккаунт не сможет. Отключить его можно в настройках в любой момент.',
              )}
            </small>
          </Form>
        </div>
      </section>
      {!session && <NewAccount />}
    </>
  )
}

function NewAccount(): ReactNode {
  const [name, setName] = useState('')
  return (
    <Panel title={t('New here?', 'Впервые здесь?')}>
      <UnlessByInvitation>
        <ActionForm action={t('Create an account', 'Создать аккаунт')} onSubmit={() => register({ name })}>
          <NameField
            value={name}
            onChange={setName}
            hint={t(
              'A name is enough. To sign in elsewhere, set a password in Settings later.',
              'Достаточно имени. Чтобы входить с других устройств, потом задайте пароль в настройках.',
            )}
          />
        </ActionForm>
      </UnlessByInvitation>
    </Panel>
  )
}

/** A host is shown in Punycode, so that it cannot pass for another. */
function destinationOf(address: string): string {
  const { protocol, host } = new URL(address)
  if (protocol === 'https:') return host
  const where = protocol === 'http:' ? host : protocol.slice(0, -1)
  return t(`a program on this device (${where})`, `программа на этом устройстве (${where})`)
}
