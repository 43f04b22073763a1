# Model-written, except the statuses, which are the guide's, and the wheels, which are the mod's.

## Words

mill-footnote = За кодом Ala Industrial 0.1.112 з типовими налаштуваннями; у самій грі не перевірено.
status-no-wheel = Немає колеса
status-blocked = Перешкода
status-interference = Перешкоди колеса
status-no-water = Немає води
status-ok = Працює
wheel-plain = Водяне колесо
wheel-reinforced = Посилене водяне колесо
wheel-advanced = Електронне водяне колесо
wheel-none = Немає колеса
short-plain = Звич.
short-reinforced = Посил.
short-advanced = Елек.
facing-north = північ
facing-east = схід
facing-south = південь
facing-west = захід
material-planks = Дошки
material-sticks = Палиці
material-copper-ingots = Мідь
material-iron-ingots = Залізо
material-silver-ingots = Срібло
material-nickel-ingots = Нікель
material-quartz = Кварц
material-emeralds = Смарагди
cable-tin = Олово
cable-copper = Мідь
cable-gold = Золото
cable-electrum = Електрум
spot-above-left = над лівим верхнім кутом
spot-above = на дві клітини вище маточини
spot-above-right = над правим верхнім кутом
spot-top-left = у лівому верхньому куті
spot-top = одразу над маточиною
spot-top-right = у правому верхньому куті
spot-left = ліворуч від маточини
spot-hub = у маточині
spot-right = праворуч від маточини
spot-bottom-left = у лівому нижньому куті
spot-bottom = одразу під маточиною
spot-bottom-right = у правому нижньому куті

## One mill

mill-status = { $status } · { $eu } EU/т
mill-output = { $eu } EU за добу · течія в { $cells } з 4 клітин
mill-hidden = Далі виявиться: { $status }.
mill-settled = Це колесо після того, як вода розтеклася, якщо спереду, позаду й довкола стіни.
mark-blocker = зупиняє колесо
mark-flower = квітка чи смолоскип, що зупиняє колесо
mark-dry = сухо, тож нічого не дає
mark-still = стояча вода, що нічого не дає
mark-flowing = течія
mark-source = джерело
mark-block = блок
mark-grass = трава чи сніг, що не заважають
mill-fix = Найменше виправлення
mill-better = Для більшої потужності
mill-better-next = А далі, для більшої потужності
mill-better-instead = Або натомість, для більшої потужності
step-fit-wheel = Вставте колесо в слот.
step-clear = Приберіть блок { $place }.
step-drain = Приберіть джерело { $place }.
step-drain-all = Приберіть усі джерела з дев'яти клітин і не пускайте туди стоячу воду.
step-pour = Поставте відром джерело { $place }.
mill-then = Тоді течія буде в { $cells } з 4 клітин: { $eu } EU/т.
mill-no-fix = Кількох змін замало. Осушіть усе й збудуйте `{ $layout }`.
mill-bucket-assumes = Обабіч відра мають бути вільні клітини. Це прогноз для стін спереду й позаду та без іншої води.
mill-example = Схема, що працює
mill-example-how = Вигляд спереду; млин — за середньою клітиною. Дев'ять клітин довкола неї лишіть вільними й вилийте одне відро на дві клітини вище маточини.
mill-signs =
    Пишіть рядки згори, розділяючи їх `/`: `.f./f.f/.f.`
    `.` повітря, `f` або `т` течія, `s` або `д` джерело, `x` блок, `g` трава чи сніг, `p` квітка чи смолоскип

## Where the mod's code and its guide differ

guide-flower = 📖 Гайд каже, що квіти не заважають, але в коді мода вони зупиняють колесо.
guide-beyond-four = 📖 Максимум 4 EU/т із гайда стосується лише звичайного колеса.
guide-sides = 📖 Гайд обіцяє 4 EU/т за воду обабіч колеса, але вона потрібна ще зверху й знизу.
guide-bucket = 📖 Гайд каже, що лити відро в колесо марно. Його клітина справді не рахується, але вода з неї — так.
guide-fall = 📖 Гайд каже, що спадна вода ніколи не стає джерелом, але між двома джерелами стає.
guide-back-to-back = 📖 Гайд дозволяє ставити млини спина до спини, але тоді енергії нема куди вийти. Лишіть блок для кабелю.
guide-full-buffer = 📖 Гайд пов'язує знос із відданою енергією, але колесо, що крутиться, зношується й за повного буфера.
guide-better-wheels = 📖 4 EU/т і 320 000 EU на колесо з гайда стосуються лише звичайного колеса.

## Several mills

spacing-title = Працює { $running } з { $count } · { $eu } EU/т
spacing-title-covered = { $title } · закритих виходів: { $count }
spacing-mill = №{ $number }
spacing-blocked = у його колесі стоїть: { $mills }
spacing-interferes = його колесо перетинається з { $mills }
spacing-would-interfere = колесо тут перетнулося б із { $mills }
spacing-covered = { $mills } закриває його вихід, тож енергія не виходить
spacing-cable = кабель позаду нього зупинив би { $mills }
spacing-free = найближче вільне місце: `{ $spot }`
spacing-spots = Досить пересунути один млин із пари. Вільні місця зберігають напрямок млина й не заважають одне одному.
spacing-assumes = Враховано лише млини, без інших блоків. У кожного течія в 4 клітинах, якщо ви не вказали інакше.

## Wear

wear-title = Лишилося { $time } · { $eu } EU
wear-hours = { $hours } год
wear-minutes = { $minutes } хв
wear-rate = Течія в { $cells } з 4 клітин: { $eu } EU/т
wear-days = В ігрових добах: { $days }
wear-creaks = Уже скрипить, бо міцність нижча за { $threshold }.
wear-will-creak = Почне скрипіти за { $time }, коли міцність стане нижчою за { $threshold }.
wear-repairs = Лишилося ремонтів: { $count } з 4
wear-next = Наступний потребує { $material ->
        [reinforced] пластини загартованого заліза
        [advanced] електронної схеми
       *[plain] залізної пластини
    }, { $cost } EU і { $time }. Він дасть { $maximum }/{ $maximum }, тобто { $eu } EU.
wear-wait = Ремонтуйте якомога пізніше: зараз пропаде { $eu } EU, але зламане колесо зникає.
wear-undamaged = Верстак не бере колесо без зносу.
wear-limit = Верстак його більше не візьме.
wear-new = Нове колесо дає { $eu } EU за: { $materials }.
wear-assumes = Час правильний, поки чанк завантажено, а сервер тримає 20 тактів за секунду. Скрип з'явився після 0.1.112.

## A farm

farm-title = Млинів на { $eu } EU/т: звичайних { $plain }, посилених { $reinforced } або електронних { $advanced }
farm-converted = { $typed } EU { $period } — це { $eu } EU/т (тактів: { $ticks }).
period-tick = за такт
period-second = за секунду
period-minute = за хвилину
period-hour = за годину
period-day = за ігрову добу
farm-mills = Млини
farm-eu = EU/т
farm-width = Ширина ряду
farm-wheels = Коліс/добу
farm-materials = Що зібрати, разом із першими колесами
farm-cables = Лінії кабелю, одного з видів
farm-instead = Або натомість
farm-solar = Сонячних панелей: { $panels }, із накопичувачем на ніч і без дощу
farm-fuel = Генераторів на паливі: { $generators }; вугілля за добу: { $coal }
farm-assumes = За течії в { $cells } з 4 клітин і без ремонтів. Доба — 20 хвилин. Метали — у зливках. Зливки на самі лінії та втрати в них не враховано.

## Mistakes

layout-sign = Рядок { $row }, стовпець { $column }: я не знаю знака { $word }
layout-ragged = Рядок { $row } має ширину { $length }, а не { $expected }
layout-ragged-hint = Усі рядки мають бути однакової ширини. Повітря позначайте `.`
layout-size = Ширина цієї схеми — { $width }, висота — { $height }
layout-size-hint = Обидві мають бути непарні, від 3 до { $most }, з маточиною посередині, як у `.f./f.f/.f.`
layout-flow = Рядок { $row }, стовпець { $column }: у великій схемі течію не позначають
layout-flow-hint = У схемі, більшій за 3×3, позначте лише джерела (`s`), а течію я розрахую. Або дайте тільки ті 3×3, які бачите.
mills-form = Для кожного млина пишіть `x y z напрямок`, розділяючи їх `;`: `100 64 -20 пн; 103 64 -20 пн електронне 3`. Напрямок: `пн`, `сх`, `пд` або `зх`. Далі можна вказати колесо (`звичайне`, `посилене`, `електронне`, `немає`) і клітини з течією (від 0 до 4).
mills-none = Тут немає жодного млина
mills-too-many = Млинів більше, ніж { $most }
mills-fewer = Запитуйте частинами.
mills-coordinate = Млин { $mill }: потрібні три цілі координати в межах світу, біля { $word }
mills-facing = Млин { $mill }: потрібен напрямок, біля { $word }
mills-extra = Млин { $mill }: { $word } — не колесо й не кількість клітин
mills-same-place = Млини { $first } і { $second } стоять в одному місці: { $word }
mills-same-place-hint = В одному блоці — один млин. Приберіть або пересуньте один із них.
durability-form = { $word } — це не міцність
durability-hint = Візьміть її з підказки колеса: спершу залишок, тоді максимум, як-от `212/800`.
durability-maximum = Такого колеса з максимумом { $word } не буває
durability-which = Максимум { $word } буває у двох видів коліс
durability-which-hint = Укажіть, яке ваше: `wheel:{ $one }` чи `wheel:{ $other }`.
durability-above = { $word } — більше за максимум
durability-broken = Колеса з міцністю { $word } не буває
durability-broken-hint = На нулі воно ламається й зникає, тож і відремонтувати його не можна.
allowed-wheel = Оберіть одне з: plain, reinforced, advanced. Лише `/mill check` приймає ще `none`.
allowed-cells = Клітин із течією — від 1 до 4. Без течії млин не дає енергії й не зношується.
target-period = Я не знаю одиниці { $word }
target-period-hint = Укажіть EU за такт, секунду, хвилину, годину чи ігрову добу: `32 EU/т`, `640 EU/с`, `EU/хв`, `EU/год`, `EU/добу`.
allowed-target = Укажіть, скільки EU за такт потрібно: більше 0 і до { $most }.

## Help

help-summary =
    Чому водяний млин стоїть, як їх розставити й на скільки стане колеса.
    `/млин`
help =
    `/млин перевірити схема:.f./f.f/.x.` чому стоїть
    `/млин відстані млини:0 64 0 пн; 2 64 0 пн`
    `/млин знос міцність:212/800`
    `/млин ферма eu:32`

## Commands, options and buttons

field-layout = Схема
field-mills = Млини
field-durability = Міцність
field-eu = EU за такт
name-mill = млин
name-check = перевірити
name-spacing = відстані
name-wear = знос
name-farm = ферма
name-layout = схема
name-wheel = колесо
name-mills = млини
name-durability = міцність
name-cells = клітини
name-eu = eu
about-mill = Водяні млини Ala Industrial
about-mill-check = Чому водяний млин стоїть і як це найпростіше виправити
about-mill-spacing = Чи заважають млини один одному і де є вільне місце
about-mill-wear = Скільки ще прослужить колесо і чи варто його ремонтувати
about-mill-farm = Млини, матеріали й кабель для потрібної кількості EU за такт
about-layout = Рядки згори, як-от .f./f.f/.x. Не вказуйте, щоб побачити знаки й робочу схему
about-wheel = Колесо в млині
about-mills = x y z і напрямок кожного, як-от: 100 64 -20 пн; 103 64 -20 пн електронне
about-durability = Як у підказці колеса, наприклад 212/800. Не вказуйте для нового колеса
about-cells = У скількох із чотирьох робочих клітин є течія (типово 4)
about-eu = Скільки EU за такт потрібно
