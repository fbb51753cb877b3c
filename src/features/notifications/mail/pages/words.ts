import type { Language } from '../../../../rules/engine/text.js'

const en = {
  confirm: 'Confirm your address',
  confirmAsk: (address: string, name: string) =>
    `Should Makler write to ${address} about the games of “${name}”?`,
  confirmed: 'Your address is confirmed.',
  unsubscribe: 'Unsubscribe',
  unsubscribeAsk: 'Should Makler stop mailing you about your games? Their clocks will keep running.',
  unsubscribed: 'You are unsubscribed. You can switch mail on again in your settings.',
  amount: (min: number, max: number, step: number) => `From ${min} to ${max}, in steps of ${step}`,
  cash: (sum: string) => `Your cash: ${sum}`,
  otherChoices: 'Other choices',
  nothingDue: 'Nothing more is asked of you for now.',
  spent: 'This decision is closed.',
}

const ru: typeof en = {
  confirm: 'Подтвердить адрес',
  confirmAsk: (address, name) => `Отправлять на ${address} письма о партиях учётной записи «${name}»?`,
  confirmed: 'Адрес подтверждён.',
  unsubscribe: 'Отписаться',
  unsubscribeAsk: 'Больше не присылать писем о ваших партиях? Часы в них не остановятся.',
  unsubscribed: 'Вы отписались. Письма можно снова включить в настройках.',
  amount: (min, max, step) => `От ${min} до ${max} с шагом ${step}`,
  cash: (sum) => `Ваши наличные: ${sum}`,
  otherChoices: 'Другие варианты',
  nothingDue: 'Пока от вас больше ничего не требуется.',
  spent: 'Это решение уже принято.',
}

export const PAGE_WORDS: Readonly<Record<Language, typeof en>> = { en, ru }
