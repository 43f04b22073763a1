# Model-written.
# `uk-glossary.md` in `src/report` has the terms and the conventions.

## A battle

choice-attacker = Нападник
choice-defender = Захисник
battle-attacker-wins = Нападник перемагає в { $chance } боїв
battle-defender-wins = Захисник перемагає в { $chance } боїв
battle-draw = Нічия в { $chance } боїв
battle-close = Шанси близькі · { $outcome }
battle-fails = Напад не вдається в { $chance } боїв
battle-outcome-win = Перемога { $chance }
battle-outcome-draw = Нічия { $chance }
battle-outcome-loss = Поразка { $chance }
battle-odds = Перемога { $wins } · нічия { $draws } · поразка { $losses } · { $runs }
battle-runs = { $runs } { $count ->
        [one] бій
        [few] бої
       *[many] боїв
    }
battle-flips = ⚠️ Без відскоків: { $verdict }.
battle-loses = { $side } втрачає { $share }
battle-after-repair = { $losses }, після ремонту — { $share }
battle-bonus = Бонуси: { $bonus }
battle-unit-lost = { $unit } ×{ $count }: втрачено { $lost }
battle-mostly = здебільшого { $amount }
battle-cost = У ресурсах: { $cost }
battle-metal = { $amount } металу
battle-crystal = { $amount } кристала
battle-deuterium = { $amount } дейтерію
battle-repair = Це до ремонту, який повертає { $share } оборони.
battle-debris = Уламки: { $amount }
battle-recyclers = Щоб їх зібрати, потрібно { $recyclers }
battle-moon = Шанс появи місяця: { $chance }, щонайбільше { $most }. На кожен 1% потрібно { $divisor } уламків.
battle-flips-no-research = ⚠️ Усе залежить від ваших досліджень. Без них: { $verdict }.
battle-flips-more-research = ⚠️ Усе залежить від ваших досліджень. З удвічі більшими бонусами: { $verdict }.
battle-title-bounce = { $title }, якщо поріг відскоку вгадано правильно
tech-attack = атака
tech-shield = щит
tech-armour = броня
tech-laser = лазер
tech-ion = іони
tech-plasma = плазма
tech-gravity = гравітація
battle-research = Рівні досліджень переведено в бонуси за нашим припущенням: { $bonus }.
battle-equal-research = Вважаємо, що не задані бонуси нападника дорівнюють дослідженням захисника. Задайте їх як `{ name-attacker-attack }` тощо або у флоті: `зброя рівень 20`.
battle-no-research = Досліджень не видно, тож захисник без бонусів. Задайте їх як `{ name-defender-attack }` тощо.
battle-either = { $first } або { $second }
battle-group = { $count } { $unit }
battle-undefended = Битися ні з ким
battle-undefended-loot = Битися ні з ким · здобич { $loot }
battle-last-wave = Хвиля { $wave }: { $verdict }
battle-waves = Кожна хвиля — це залишок флоту. Між хвилями відновлюється { $share } знищеної оборони.
battle-wave = Хвиля
battle-column-left = Флот
battle-tables = Це оцінка: місткість трюмів і порядок завантаження взято з клону гри.
profit = Прибуток: { $profit }
profit-sum = Здобич { $loot } + уламки { $debris } − втрати { $lost }
profit-without-loot = Уламки { $debris } − втрати { $lost }, без здобичі, бо ресурси невідомі.
profit-no-resources = Щоб порахувати здобич, вставте звіт або задайте `{ name-metal }`, `{ name-crystal }` і `{ name-deuterium }`.
profit-left-behind = ⚠️ Трюми замалі: { $amount } лишиться на планеті.
profit-cargo = Перемога дає забрати { $all }, тобто { $share }. Для цього потрібно { $holds } місця у трюмах
profit-loot = Здобич: { $amount }
profit-planet = На планеті: { $resources }
profit-loading = Металом заповнюють лише частину трюмів, тож вони можуть знадобитися більші за здобич.
battle-and-more = { $list } і ще { $count }
battle-skipped = ⚠️ Пропущено, бо не вдалося прочитати: { $entries }.
battle-title-skipped = { $title }, без { $count } { $count ->
        [one] пропущеного запису
       *[other] пропущених записів
    }
battle-title-no-defence = { $title }, але у звіті не видно оборони
battle-no-defence = ⚠️ На планеті можуть бути захисники, яких зонди не побачили.
battle-missiles = Ракети не беруть участі в цьому бою, тож їх пропущено.
battle-satellites = Сонячні супутники не можна відправити, тож їх пропущено.
battle-estimate = Це оцінка
battle-method = Формули гри не оприлюднено. Наші бої варіюють шкоду, тож шанси й діапазони 5–95% показують, наскільки ми певні.
battle-research-assumed = Вважаємо, що дослідження нападника такі самі.
battle-rest-assumed = Вважаємо, що інші бонуси нападника такі самі.
profit-transports = Щоб забрати все, потрібно { $ships }.
profit-shot-down = ⚠️ Транспорти збивають, тож { $amount } лишиться на планеті. Надішліть із ними більше бойових кораблів.
profit-recyclers = Щоб зібрати уламки, потрібно { $ships }.
battle-bounce = Відскакують постріли, слабші за таку частку щита: { $share }.

## Why

why = Чому
why-nothing = Жоден постріл не відскочив, а скоростріл і відновлення щитів важили мало.
why-unarmed = У нападника немає зброї, тож він не переможе, доки стоїть хоч один захисник.
why-bounce = { $side }: постріли { $shooters } відскакують від { $targets }.
why-bounce-more = { $side }: відскакує й частина пострілів { $shooters }.
why-rapid-fire = { $side }: скоростріл { $shooter } проти { $target } (×{ $value }) дає { $share } усього знищеного.
why-healed = { $side }: щити { $units } відновлюються швидше, ніж їх збивають.
why-research = { $side } перемагає завдяки дослідженням. За рівних бонусів перемоги не було б.

## How many

battle-enough = Для { $sure }% перемог потрібно { $multiple }× цього флоту
battle-never = Жоден розмір цього флоту не дає { $sure }% перемог
battle-unarmed = Жоден його корабель не має зброї.
battle-immune = Усі його постріли відскакують від { $units }. Потрібні важчі гармати.
battle-outmatched = Замало навіть трильйона кораблів основного типу, а це межа.
battle-see-counter = `/{ name-counter }` може знайти інші, дешевші кораблі.
battle-as-typed = Ось бій таким, як ви його задали:

## Two attackers

battle-likelier = { $letter } перемагає частіше: { $best } проти { $other }
battle-cheaper = Шанси майже рівні, але { $letter } вигідніший на { $gain }
battle-even = A і B рівноцінні
battle-row-wins = Перемоги
battle-row-draws = Нічиї
battle-row-cost = Ціна флоту
battle-row-lost = Втрати
battle-row-destroyed = Знищено
battle-row-debris = Уламки
battle-row-loot = Здобич
battle-row-profit = Прибуток

## What to bring

counter-bring = Візьміть { $fleet } за { $cost }
counter-add = Додайте { $fleet } за { $cost }
counter-types = ці { COUNT($count, "тип", "типи", "типів") } юнітів
counter-send = Надішліть { $fleet }
counter-enough = Ваш флот уже перемагає
counter-least = Вистачило б { $share } від нього: { $fleet }
counter-none = Не знайдено флоту, що перемагає в { $sure }% боїв
counter-none-of-yours = Жоден флот із ваших кораблів не перемагає в { $sure }% боїв
counter-none-of-yours-hint = Щоб побачити, що додати, вкажіть свої кораблі в `{ name-with }` і задайте `{ name-from }:будь-які`.
counter-none-hint = Трильйона кожного типу, а це межа, замало. Перевірте бонуси.
counter-none-immune = Постріли всіх кораблів відскакують від { $units }.
counter-least-attack = Щоб пробити, потрібен бонус атаки { $percent }%.
counter-figures = Виграє { $wins } боїв · прибуток { $profit }
counter-loss = ⚠️ Наліт збитковий.
counter-figures-no-loot = Виграє { $wins } боїв · прибуток без здобичі { $profit }
counter-other = { $number }. { $aim }: { $fleet } за { $cost }
counter-earns = { $line } · прибуток { $profit }
counter-pierces = Його постріли пробивають щити { $units }, від яких ваші відскакують.
counter-rapid-fire = У { $shooter } є скоростріл проти { $target } (×{ $value }).
counter-bounce = Постріли { $units } від нього відскакують.
counter-firepower = Його постріли пробивають щити, і їх досить.
counter-carries = Треба лише вивезти здобич.
counter-safe = Для запасу візьміть на { $more }% більше.
counter-safe-in-full = Із запасом: { $fleet }
counter-needs-bounce = Без відскоків не спрацює.
counter-needs-research = Це залежить від нашого припущення про дослідження.
counter-method = Найкращі зі знайдених, що перемагають у { $sure }% боїв. «М'ясо» відтягує вогонь, бо ми припускаємо, що в кожен корабель цілять однаково часто. Іншому рушію бувало потрібно до { $more }% більше; розмір із запасом це враховує.
counter-needs-fodder = Це спирається на наш здогад, що «м'ясо» відтягує вогонь.
aim-profit = Найприбутковіше
aim-cheapest = Найдешевше
aim-no-fodder = Без «м'яса»
aim-hold = Найдешевше
aim-deter = Щоб наліт був збитковим
aim-hold-without-bounce = Надійно
defend-build = Щоб вистояти, збудуйте { $fleet } за { $cost }
defend-enough = Ваша оборона вже тримається
defend-none = Не знайдено оборони, що вистоїть
defend-as-it-is = вистачає того, що є
defend-figures = Він виграє { $wins } боїв · його прибуток { $profit } · ваші втрати після ремонту { $lost }
defend-no-resources = Задайте `{ name-metal }`, `{ name-crystal }` і `{ name-deuterium }`, щоб побачити, що зробить наліт збитковим.
defend-method = Найдешевше зі знайденого, проти чого він перемагає щонайбільше в { $most }% боїв. Нічия — теж успіх, бо здобичі немає. Вважаємо, що на планеті не більше одного купола кожного виду й однієї бази.
defend-margin = Витримає й на 20% більший флот із трьома додатковими рівнями, навіть без відскоків.
defend-no-margin = Трохи більший флот може її пробити.
defend-dear = ⚠️ Це дорожче за { $stake }, які ви можете втратити.
defend-none-pays = ⚠️ Жодна оборона від цього нальоту не окупиться, бо лише { $stake } під загрозою. Краще виведіть флот і ресурси.
defend-move-away = Виведіть флот і ресурси, поки він не прилетів.

## A ship

ship-cost = Ціна: { $resources }
ship-figures = Атака { $attack } · щит { $shield } (+{ $regen } за раунд) · корпус { $hull }
ship-weapons = Зброя: { $weapons }
ship-plain-weapon = без типу
ship-cargo = Трюм: { $cargo }
ship-stays = Не може нападати.
ship-rapid-fire-at = Цілі його скорострілу
ship-rapid-fire-from = Хто має скоростріл проти нього
ship-bounces-off = Цілі, від яких його постріли відскакують
ship-immune-to = Хто не може пробити його щит
ship-nothing = Таких немає
ship-not-one = Назвіть один корабель або оборонну споруду
ship-not-one-hint = Наприклад, `крейсер`. Для бою є `/{ name-battle }`.
ship-footnote = Без бонусів, за таблицями клону гри. ×5 означає в середньому п'ять пострілів.

## Details and the chart

battle-round = Раунд
battle-left = Скільки лишається за вартістю · у середньому { COUNT($rounds, "раунд", "раунди", "раундів", "раунду") }
battle-figures-of = { $side }: показники з бонусами
battle-figures = { $unit }: атака { $attack }, щит { $shield } (+{ $regen } за раунд), корпус { $hull }
battle-chart-alt = Скільки лишається від кожного флоту протягом бою, як частка вартості. { $verdict }.
battle-chart-left = Залишок флоту, % вартості
battle-chart-range = 5–95% боїв
battle-usually = у середньому, а здебільшого від { $low } до { $high }

## Mistakes in a fleet

fleet-example = Перелічіть юніти, наприклад `крейсер х500 / 2,5к легких винищувачів`, або вставте шпигунський звіт чи посилання на симулятор.
fleet-empty = Цей флот порожній
fleet-nothing-seen = У цьому звіті я не бачу ні кораблів, ні оборони
fleet-nothing-known = Я не знаю жодного юніта з цього звіту
fleet-two = Схоже, тут два флоти. Про який ідеться?
fleet-two-hint = Схоже, з { $word } починається інший звіт, сторона чи раунд. Лишіть один, яким він був до бою. Якщо це ще один гравець цієї сторони, поставте перед ним `союзник:`.
fleet-name-or-unit = { $word } — це назва планети чи частина флоту?
fleet-name-or-unit-hint = Якщо це назва, приберіть її. Якщо ні, приберіть координати або двокрапку.
fleet-uneven-table = У цій таблиці назв і кількостей не порівну
fleet-chosen = Усі кораблі з цієї сторінки чи лише вибрані?
fleet-chosen-hint = Скопіюйте сторінку, нічого не вибираючи, або перелічіть кораблі, які відправляєте.
fleet-suffix = Не можу прочитати кількість { $word }
fleet-suffix-hint = Напишіть її цифрами або з к, кк, млн чи млрд. Якщо це слово — назва, приберіть той запис.
fleet-too-long-hint = Вставте лише кораблі й оборону.
fleet-unknown-id = Немає юніта з id, указаним у { $word }
fleet-id-or-count = { $word } — це одне число чи id і кількість?
fleet-id-hint = Пишіть id, а тоді кількість: `204 х500`.
fleet-too-many = «{ $unit }»: це завелика кількість
fleet-too-many-hint = Сторона може мати { $most } одиниць одного типу.
fleet-defence = Оборона не може нападати
fleet-defence-hint = { $unit } лишається на своїй планеті. Приберіть цей юніт або поміняйте сторони місцями.
fleet-bonus = Це відсотки чи рівень?
fleet-bonus-hint = Для бонусу пишіть `атака:120%`, а для дослідження — `зброя рівень 20`.
fleet-option = { $word } не належить до цього флоту
fleet-option-hint = Задайте це окремим параметром команди. Ресурси планети можна також указати в захисника.
fleet-not-types = Тут потрібні лише назви типів
fleet-not-types-hint = Напишіть, скажімо, `аватар, фрегат`. Щоб задати кількість, скористайтеся `{ name-from }`.
fleet-bad-bonus-hint = Бонус має бути від 0 до { $most } відсотків.
fleet-too-large = { $word } — завелике число
fleet-too-large-hint = На планеті може бути 10^15 ресурсу, а дослідження може дати 200 000%.
fleet-too-many-players = Забагато союзників
fleet-too-many-players-hint = На стороні може бути { $players } гравців і разом { $groups } типів юнітів. Об'єднайте тих, у кого однакові бонуси.
fleet-satellites = Супутники не можуть нападати
fleet-satellites-hint = Вони лишаються біля своєї планети. Перелічіть кораблі, які відправляєте.
allowed-seed = `{ name-seed }` — ціле число від 0.

help-rules-title = Як іде бій
help-rules =
    Бій триває щонайбільше { COUNT($rounds, "раунд", "раунди", "раундів") }. Якщо обидві сторони вціліли, це нічия, і вони розлітаються.
    Скоростріл: шанс ще раз вистрелити по тій самій цілі в тому самому раунді зі шкодою ×{ $damage }. У кожного корабля свої цілі.
    Щити: за раунд відновлюється від { $least } до { $most }, найбільше у важких кораблів, тож рідкісні слабкі влучення їх не пробивають.
    Уламки: { $ships } металу й кристала знищених кораблів і { $defence } оборони.
help-summary = Чи вартий наліт зусиль і що взяти.
    `/{ name-battle }` `/{ name-counter }` `/{ name-defend }` `/{ name-ship }` `/{ name-hangar }`
help = Хто переможе і чи воно того варте?
    `/{ name-battle } { name-attacker }:лінкор х900 / 1,5к бомберів { name-defender }:гаус х30`
    Або вставте шпигунський звіт чи посилання на симулятор: ресурси й дослідження буде враховано.
    Із союзником, трьома хвилями:
    `/{ name-battle } { name-attacker }:лінкор х9к союзник: галеон х50 { name-defender }:гаус х900 { name-waves }:3`
    З вашими дослідженнями, у рівнях:
    `/{ name-battle } { name-attacker }:лінкор х900, зброя рівень 20, броня рівень 18 { name-defender }:гаус х300`
    Що взяти або що надіслати зі свого?
    `/{ name-counter } { name-defender }:гаус х300, малий купол`
    `/{ name-counter } { name-defender }:гаус х30 { name-from }:лінкор х900, бомбер х200`
    Кораблі й дослідження можна раз зберегти командою `/{ name-hangar }`.
    Що вистоїть проти нього?
    `/{ name-defend } { name-attacker }:крейсер х500`
    `/{ name-ship } { name-name }:крейсер`
    Кожен результат — оцінка.

## Commands, options and buttons

button-how-many = Скільки мені треба?
field-attacker = Нападник
field-defender = Захисник
field-alternative = Інший нападник
setting-bounce = Поріг відскоку, відсотки
name-battle = бій
name-attacker = нападник
name-defender = захисник
name-alternative = інший_нападник
name-attacker-attack = атака_нападника
name-attacker-shield = щит_нападника
name-attacker-armour = броня_нападника
name-defender-attack = атака_захисника
name-defender-shield = щит_захисника
name-defender-armour = броня_захисника
name-bounce = відскок
name-how-many = скільки_треба
name-runs = бої
name-seed = зерно
button-fight-1 = Бій із варіантом 1
button-fight-2 = Бій із варіантом 2
button-fight-3 = Бій із варіантом 3
field-with = Що у вас уже є
field-from = Ваш ангар
field-without = Які типи не брати
field-name = Корабель чи оборона
setting-plunder = Частка здобичі, відсотки
setting-moon-debris = Уламків на 1% місяця
name-counter = протидія
name-with = разом_із
name-from = з_ангара
name-without = без
name-defend = оборона
name-ship = корабель
name-waves = хвилі
name-metal = метал
name-crystal = кристал
name-deuterium = дейтерій
name-plunder = здобич
name-moon-debris = уламки_місяця
name-hangar = ангар
name-ships = кораблі
name-research = дослідження
about-counter = Флоти Xterium, що переможуть планету з найбільшим прибутком (оцінка)
menu-counter = Що взяти проти цього
about-defend = Найдешевша оборона Xterium, що вистоїть проти флоту (оцінка)
about-with = Ваш флот, до якого знайти найдешевше доповнення
about-without = Які типи не брати, наприклад: аватар, фрегат
about-from = Ваші кораблі, списком або сторінкою флоту. Типово збережений ангар; «будь-які» знімає межу
about-defend-with = Кораблі й оборона, що вже стоять, або звіт про вашу планету
about-ship = Числа юніта Xterium, скоростріл в обидва боки і від чого відскакують його постріли
about-ship-name = Корабель або оборонна споруда, наприклад: крейсер
about-waves = Скільки разів нападає флот: щоразу тим, що лишилося, проти відремонтованої оборони
about-metal = Метал на планеті, якщо його немає у звіті
about-crystal = Кристал на планеті, якщо його немає у звіті
about-deuterium = Дейтерій на планеті, якщо його немає у звіті
about-plunder = Xterium: відсоток ресурсів, який може забрати переможець. Типово 50
about-moon-debris = Xterium: скільки уламків дає 1% шансу місяця. Припущення; типово мільярд
about-battle = Хто й якою ціною виграє бій у Xterium (оцінка)
about-attacker = Флот нападника, наприклад: крейсер х500 / 2,5к легких винищувачів / союзник: галеон х9
about-defender = Кораблі й оборона: список, вставлений шпигунський звіт або посилання на симулятор
about-alternative = Інший флот нападника для порівняння, з тими самими бонусами
about-attacker-attack = Бонус атаки нападника, у відсотках
about-attacker-shield = Бонус щитів нападника, у відсотках
about-attacker-armour = Бонус броні нападника, у відсотках
about-defender-attack = Бонус атаки захисника, у відсотках
about-defender-shield = Бонус щитів захисника, у відсотках
about-defender-armour = Бонус броні захисника, у відсотках
about-bounce = Xterium: постріли, слабші за цей відсоток щита, відскакують. Припущення; типово 1
about-how-many = Знайти найменший розмір флоту нападника, що виграє 95% боїв
about-runs = Скільки разів провести бій (типово 3000)
about-seed = Інше число дає інші випадкові значення
about-hangar = Зберегти або переглянути ваші кораблі й дослідження в Xterium. Їх бачите лише ви
about-hangar-ships = Ваші кораблі, списком або сторінкою флоту, чи «немає»
about-hangar-research = Наприклад: зброя рівень 20, щити 18, броня 19. Або сторінка досліджень чи «немає»
hangar-title = Ваш ангар, який бачите лише ви
hangar-empty = Ви не зберегли ангар
hangar-ships = Кораблі: { $ships }
hangar-research = Дослідження: { $research }
hangar-how = Збережіть його командою `/{ name-hangar } { name-ships }: { name-research }:`, а щоб очистити, напишіть `немає`. Тоді `/{ name-counter }` обиратиме з ваших кораблів. `/{ name-battle }` візьме ваші дослідження, а `{ name-attacker }:ангар` надішле всі кораблі. Ці відповіді бачите лише ви.
hangar-used = Враховано те, що ви зберегли командою `/{ name-hangar }`.
hangar-unchanged = Нічого не збережено.
hangar-unread = Не можу прочитати запис { $entry }
hangar-no-research = Не бачу тут досліджень
hangar-no-research-hint = Напишіть `зброя рівень 20, щити 18, броня 19` або `атака:110%` чи вставте сторінку досліджень із гри.
