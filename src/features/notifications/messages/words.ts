import type { Language } from '../../../rules/engine/text.js'

const en = {
  yourTurn: 'Your turn',
  offer: 'An offer for you',
  reminder: 'Time is running out',
  answerBy: (moment: string) => `Answer by ${moment}.`,
  earlier: 'Earlier events are in the game’s history.',
  expired: 'Your time ran out',
  defaultPlayed: 'The safe default was played for you.',
  standIn: 'A bot is playing for you',
  comeBack: 'Open the game and carry on to take your seat back.',
  accepted: (name: string) => `${name} accepts your offer`,
  refused: (name: string) => `${name} refuses your offer`,
  invited: (name: string) => `${name} invites you to a game`,
  mentioned: (name: string) => `${name} mentions you`,
  started: 'The game has begun',
  finished: 'The game is over',
  noRanking: 'It ended without a ranking.',
  openGame: 'Open the game',
  join: 'Join the game',
  digest: 'Your games today',
  switchedOff: (destination: string) => `Messages to ${destination} are switched off`,
  switchOn: 'Mend or change the address, and switch it on again in your settings.',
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
  badCode: 'This code is unknown or too old. Ask Makler for a new one, and send /start with it.',
  unlinked: 'Makler will not write here any more.',
}

export type Words = typeof en

/** Names stay in the nominative and verbs in the present tense, as in the games' own texts. */
const ru: Words = {
  yourTurn: 'Ваш ход',
  offer: 'Вам предлагают сделку',
  reminder: 'Время на исходе',
  answerBy: (moment) => `Срок ответа: ${moment}.`,
  earlier: 'Более ранние события — в истории партии.',
  expired: 'Ваше время вышло',
  defaultPlayed: 'За вас сделан безопасный ход.',
  standIn: 'За вас играет бот',
  comeBack: 'Откройте партию и продолжите игру, чтобы вернуться на своё место.',
  accepted: (name) => `${name} принимает ваше предложение`,
  refused: (name) => `${name} отклоняет ваше предложение`,
  invited: (name) => `${name} приглашает вас в игру`,
  mentioned: (name) => `${name} упоминает вас`,
  started: 'Партия началась',
  finished: 'Партия окончена',
  noRanking: 'Места не распределялись.',
  openGame: 'Открыть партию',
  join: 'Присоединиться',
  digest: 'Ваши партии сегодня',
  switchedOff: (destination) => `Отправка сообщений отключена: ${destination}`,
  switchOn: 'Исправьте или смените адрес и снова включите отправку в настройках.',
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
  badCode: 'Код неизвестен или устарел. Получите в Маклере новый и отправьте его с командой /start.',
  unlinked: 'Маклер больше не будет сюда писать.',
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
