import type { Language } from '../../../rules/engine/text.js'

const en = {
  answerBy: (moment: string) => `Answer by ${moment}.`,
  earlier: 'Earlier events are in the game’s history.',
  openGame: 'Open the game',
  digest: 'Your games today',
  hello: 'Makler can reach you here',
  helloTo: (name: string) => `This is where ${name} will hear about their games.`,
  confirm: 'Confirm your address',
  confirmFor: (name: string) => `This address was given for the Makler account “${name}”.`,
  signIn: 'Sign in to Makler',
  signInAs: (name: string) => `The link signs you in as “${name}”, once.`,
  goodUntil: (moment: string) => `It is good until ${moment}.`,
  notYou: 'If you did not ask for this, ignore it.',
  allChoices: 'All choices',
  unsubscribe: 'Unsubscribe',
  siteName: 'Makler',
  myGames: 'My games',
  settings: 'Notification settings',
  badCode: 'This code is unknown or too old. Ask Makler for a new one, and send /start with it.',
  unlinked: 'Makler will not write here any more.',
  moved: 'Your move is made.',
  decisionClosed: 'This decision is closed, so no move was made.',
  buttonOutdated: 'This button no longer works.',
  notYourButton: 'This button is for another person, or dates from before this chat was linked again.',
  chatNotLinked: 'This chat is not linked to a Makler account. Link it in your notification settings.',
  pressFailed: 'Something went wrong on the server. Try again shortly.',
}

export type Words = typeof en

/** Names stay in the nominative and verbs in the present tense, as in the games' own texts. */
const ru: Words = {
  answerBy: (moment) => `Срок ответа: ${moment}.`,
  earlier: 'Более ранние события — в истории партии.',
  openGame: 'Открыть партию',
  digest: 'Ваши партии сегодня',
  hello: 'Маклер на связи',
  helloTo: (name) => `Здесь ${name} будет получать новости о своих партиях.`,
  confirm: 'Подтвердите адрес',
  confirmFor: (name) => `Этот адрес указан в Маклере для учётной записи «${name}».`,
  signIn: 'Войти в Маклер',
  signInAs: (name) => `По этой ссылке можно один раз войти под именем «${name}».`,
  goodUntil: (moment) => `Срок действия ссылки: ${moment}.`,
  notYou: 'Если вы этого не запрашивали, ничего делать не нужно.',
  allChoices: 'Все варианты',
  unsubscribe: 'Отписаться',
  siteName: 'Маклер',
  myGames: 'Мои игры',
  settings: 'Настройки уведомлений',
  badCode: 'Код неизвестен или устарел. Получите в Маклере новый и отправьте его с командой /start.',
  unlinked: 'Маклер больше не будет сюда писать.',
  moved: 'Ход сделан.',
  decisionClosed: 'Этот вопрос уже закрыт, поэтому ход не сделан.',
  buttonOutdated: 'Эта кнопка больше не действует.',
  notYourButton: 'Эта кнопка предназначена другому человеку или осталась от прежней привязки чата.',
  chatNotLinked: 'Этот чат не привязан к учётной записи Маклера. Привяжите его в настройках уведомлений.',
  pressFailed: 'На сервере произошла ошибка. Попробуйте чуть позже.',
}

export const WORDS: Readonly<Record<Language, Words>> = { en, ru }

export function localMoment(
  moment: Date,
  { language, timeZone }: { language: Language; timeZone: string },
): string {
  const format = {
    weekday: 'short',
    day: 'numeric',
    month: 'long',
    hour: '2-digit',
    minute: '2-digit',
  } as const
  return `${moment.toLocaleString(language === 'en' ? 'en-GB' : language, { ...format, timeZone })} (${timeZone})`
}
