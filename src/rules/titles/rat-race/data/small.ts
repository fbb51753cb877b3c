import { businessDeck } from './businesses.js'

export const small = businessDeck('small', { ru: 'Малые бизнесы', en: 'Small Business' }, 'smallBusiness', [
  [100, 150, 2, 'Семечки у вокзала', 'Sunflower seeds by the station'],
  [250, 200, 3, 'Напольные весы в парке', 'Bathroom scales in the park'],
  [350, 250, 3, 'Пирожки с чем-то', 'Pies with something in them'],
  [450, 350, 3, 'Заточка ножей и коньков', 'Knife and skate sharpening'],
  [550, 400, 3, 'Ксерокс у паспортного стола', 'Photocopier by the passport office'],
  [650, 450, 4, 'Ключи за пять минут и два дня', 'Keys cut while you wait, and wait'],
  [750, 550, 3, 'Бочка с квасом', 'Kvass barrel'],
  [950, 650, 3, 'Дипломы под ключ', 'Dissertations to order'],
  [1_100, 700, 3, 'Цветы у кладбища, почти новые', 'Cemetery flowers, nearly new'],
  [1_400, 850, 3, 'Ремонт чужих телефонов', 'Repair of other people’s phones'],
  [1_800, 1_000, 2, 'Шаурма без вопросов', 'Kebabs, no questions asked'],
  [2_400, 1_200, 2, 'Кофейный автомат в поликлинике', 'Coffee machine at the clinic'],
  [3_200, 1_500, 2, 'Ларёк «Всё по десять»', 'Everything-for-ten kiosk'],
  [4_500, 1_900, 2, 'Шиномонтаж возле ямы', 'Tyre shop next to a pothole'],
  [6_000, 2_400, 2, 'Маршрутка с шансоном', 'Minibus with a loud radio'],
])
