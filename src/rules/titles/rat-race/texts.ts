import type { Glossary, Text } from '../../engine/text.js'
import { moneyGlossary } from '../../mechanics/money.js'

export const glossary: Glossary = {
  ...moneyGlossary,
  'currency.main': { ru: '#\u00a0$', en: '$#' },
}

export const rules: Text = {
  ru: [
    'Вы начинаете в Мире бедных со случайной профессией. Бросайте кубик и идите по кругу. Каждая «Получка» приносит денежный поток: доходы за вычетом расходов. Баланс ведётся сам.',
    'Открывайте бизнесы. С работой можно совмещать только один; средний заставляет продать малые, крупный — и малые, и средние. Покупайте землю, дома и акции и продавайте их, когда рынок даст хорошую цену.',
    'Чего не хватает на обязательный платёж, записывается в долг, но не больше 10 000. Сверх этого счёт или свадьбу можно покрыть только продажей предметов роскоши за полцены; если их не хватает, вы начинаете заново. Ради отрицательного потока за полцены продают что угодно, а кому не хватило и этого, выбывает. Машину и квартиру дают в кредит при любом потоке.',
    'В Мир богатых переходит тот, у кого есть машина, квартира, 3 000 000 наличными и поток больше 50 000, а работы, долга и кредитов нет. Там ждут крупный бизнес, причуды и депутаты, половина которых ни на что не годна.',
    'Побеждает первый, кто в Мире богатых обзаведётся коттеджем, яхтой, самолётом и причудой. В короткой игре достаточно туда попасть, а в игре на время побеждает самый богатый.',
  ].join('\n\n'),
  en: [
    'You begin in the World of the Poor with a random profession. Roll one die and go round. Each Payday brings your cashflow: income less expenses. The balance sheet keeps itself.',
    'Open businesses. A job leaves time for only one; a medium business makes you sell your small ones, and a large one both kinds. Buy land, houses and shares, and sell when the market names a good price.',
    'What you cannot pay of a bill becomes debt, up to 10,000. Beyond that, only luxuries can be sold for an expense or a wedding, at half price; if they do not cover it, you start again. For a negative cashflow anything can be sold at half price, and if that is not enough you are out. Cars and flats are sold on credit whatever your cashflow.',
    'You move up to the World of the Rich with a car, a flat, 3,000,000 in cash and a cashflow above 50,000, and with no job, debt or credit. Large businesses, whims and deputies await you there; half the deputies are no use.',
    'The first to own a cottage, a yacht, a plane and a whim in the World of the Rich wins. In the short game it is enough to get there, and a timed game goes to the richest.',
  ].join('\n\n'),
}
