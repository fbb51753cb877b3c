import { sumFigure, withFigures } from '../../../engine/figures.js'
import type { Money } from '../../../engine/state.js'
import type { Text } from '../../../engine/text.js'
import type { DeckList } from '../../../mechanics/figures.js'
import { type WithCopies, type Priced, withStory } from './faces.js'
import type { Sex } from './kinds.js'

type Row = readonly [
  ru: string,
  en: string,
  salary: Money,
  rent: Money,
  food: Money,
  clothes: Money,
  fares: Money,
  phone: Money,
]

/** `amount` is its cashflow. */
export interface Profession
  extends Priced, Readonly<Record<'salary' | 'rent' | 'food' | 'clothes' | 'fares' | 'phone', Money>> {
  readonly kind: 'profession'
  readonly title: Text
}

function profession([ru, en, salary, rent, food, clothes, fares, phone]: Row): WithCopies<Profession> {
  const name = en.toLowerCase().replace('’', '').replaceAll(' ', '-')
  const title = { ru, en }
  const specs = {
    salary: sumFigure(['Зарплата', 'Salary'], salary),
    rent: sumFigure(['Аренда жилья', 'Rent'], rent),
    food: sumFigure(['Еда', 'Food'], food),
    clothes: sumFigure(['Одежда', 'Clothes'], clothes),
    fares: sumFigure(['Проезд', 'Fares'], fares),
    phone: sumFigure(['Телефон', 'Phone'], phone),
  }
  const face = withFigures(specs, (lines): Profession => {
    const amount = lines.salary - lines.rent - lines.food - lines.clothes - lines.fares - lines.phone
    const text = withStory(title, (say) => ({
      ru: `Зарплата — ${say.money(lines.salary)}, на мечты остаётся ${say.money(amount)}.`,
      en: `A salary of ${say.money(lines.salary)} leaves ${say.money(amount)} for dreams.`,
    }))
    return { name, kind: 'profession', title, amount, ...lines, text }
  })
  return [face, 1]
}

const WOMEN: readonly Row[] = [
  ['Охранница', 'Security guard', 300, 100, 100, 20, 10, 0],
  ['Воспитательница', 'Nursery teacher', 350, 50, 100, 20, 20, 10],
  ['Кассирша', 'Cashier', 400, 100, 150, 50, 30, 10],
  ['Парикмахер', 'Hairdresser', 450, 100, 150, 50, 30, 20],
  ['Преподавательница', 'Lecturer', 500, 150, 150, 30, 30, 20],
  ['Продавщица', 'Shop assistant', 500, 100, 150, 30, 30, 30],
  ['Секретарь', 'Secretary', 600, 150, 150, 30, 30, 20],
  ['Переводчица', 'Translator', 600, 150, 150, 50, 50, 20],
  ['Рекламный агент', 'Advertising agent', 700, 150, 150, 50, 50, 50],
  ['Следователь', 'Investigator', 700, 300, 150, 50, 50, 0],
  ['Дальнобойщица', 'Lorry driver', 800, 300, 150, 20, 0, 10],
  ['Фитнес-тренер', 'Fitness coach', 800, 200, 200, 50, 50, 20],
  ['Начальница отдела', 'Head of department', 1_000, 450, 150, 150, 50, 0],
  ['Менеджер по рекламе', 'Advertising manager', 1_000, 300, 150, 50, 50, 50],
  ['Хирург', 'Surgeon', 1_500, 500, 250, 50, 30, 20],
  ['Топ-менеджер', 'Top executive', 2_500, 800, 400, 200, 150, 0],
]

const MEN: readonly Row[] = [
  ['Грузчик', 'Loader', 400, 100, 150, 20, 10, 10],
  ['Кондуктор', 'Bus conductor', 400, 100, 150, 50, 20, 10],
  ['Репортёр', 'Reporter', 500, 100, 150, 20, 50, 20],
  ['Гувернёр', 'Childminder', 500, 100, 150, 50, 30, 10],
  ['Врач', 'Hospital doctor', 600, 200, 150, 30, 30, 20],
  ['Крановщик', 'Crane operator', 600, 200, 150, 30, 20, 20],
  ['Таксист', 'Taxi driver', 800, 150, 150, 30, 30, 20],
  ['Стоматолог', 'Dentist', 800, 300, 150, 50, 50, 20],
  ['Прораб', 'Site foreman', 800, 250, 150, 50, 50, 30],
  ['Юрисконсульт', 'Legal adviser', 1_000, 450, 150, 100, 50, 50],
  ['Редактор', 'Editor', 1_200, 150, 400, 100, 100, 100],
  ['Инспектор ГАИ', 'Traffic officer', 1_500, 500, 500, 20, 20, 10],
  ['Налоговый инспектор', 'Tax inspector', 1_500, 500, 300, 100, 100, 50],
  ['Адвокат', 'Barrister', 2_000, 500, 300, 100, 100, 100],
  ['Наёмный директор', 'Hired director', 2_000, 500, 300, 150, 150, 50],
  ['Помощник депутата', 'Deputy’s aide', 2_500, 800, 250, 150, 100, 50],
]

/** One for each of six seats, and one to start again with. */
const minCards = 7

export const professions: Readonly<Record<Sex, DeckList<Profession>>> = {
  woman: {
    id: 'women',
    name: { ru: 'Женские профессии', en: 'Women’s Professions' },
    faces: WOMEN.map(profession),
    minCards,
  },
  man: {
    id: 'men',
    name: { ru: 'Мужские профессии', en: 'Men’s Professions' },
    faces: MEN.map(profession),
    minCards,
  },
}
