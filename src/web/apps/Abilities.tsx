import type { ReactNode } from 'react'
import type { TokenScope } from '../generated/graphql'
import { t } from '../language/language'
import './apps.css'

export function Abilities({ scopes }: { scopes: readonly TokenScope[] }): ReactNode {
  return (
    <ul className="abilities">
      {abilitiesOf(scopes).map((ability) => (
        <li key={ability}>{ability}</li>
      ))}
    </ul>
  )
}

/** What an app with these scopes can do, each as the end of "It will be able to…". */
function abilitiesOf(scopes: readonly TokenScope[]): string[] {
  const read = t(
    'See your profile and all your games, private ones too, with your cards, deals and chat',
    'Видеть ваш профиль и все ваши партии, даже закрытые: с картами, сделками и чатом',
  )
  const play = t(
    'Play as you: start and join games, move, trade, chat, resign or give your seat away',
    'Играть за вас: начинать партии, ходить, торговать, писать в чат, сдаваться и уступать место',
  )
  const arrange = t(
    'Join and run leagues, start your vacation, and block or report players',
    'Вступать в лиги и вести их, брать отпуск, менять чёрный список и подавать жалобы',
  )
  return scopes.includes('PLAY') ? [read, play, arrange] : [read]
}
