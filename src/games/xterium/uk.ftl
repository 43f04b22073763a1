# Model-written.

## A battle

choice-attacker = Нападник
choice-defender = Захисник
battle-attacker-wins = Нападник перемагає в { $chance } боїв
battle-defender-wins = Захисник перемагає в { $chance } боїв
battle-draw = Нічия в { $chance } боїв
battle-close = Шанси близькі: нападник перемагає в { $chance }
battle-odds = Перемога { $wins } · нічия { $draws } · поразка { $losses }
battle-runs = { $runs } { $count ->
        [one] бій
        [few] бої
       *[many] боїв
    } · раундів у середньому: { $rounds }
battle-flips = ⚠️ Усе залежить від порога відскоку, а він лише припущення. Без відскоків: { $verdict }.
battle-loses = { $side } втрачає { $share }
battle-bonus = Атака +{ $attack }% · щит +{ $shield }% · броня +{ $armour }%
battle-unit-lost = { $unit } ×{ $count }: втрачено { $lost }
battle-mostly = здебільшого { $amount }
battle-cost = У ресурсах: { $cost }
battle-metal = { $amount } металу
battle-crystal = { $amount } кристала
battle-deuterium = { $amount } дейтерію
battle-repair = Це до ремонту, який може повернути { $share } оборони.
battle-debris = Уламки: { $amount }
battle-recyclers = Щоб зібрати: { $recyclers }
battle-recyclers-either = Щоб зібрати: { $first } або { $second }
battle-moon = З них може утворитися місяць; шанс невідомий.
battle-profit = Прибуток нападника: { $profit }, тобто уламки мінус втрати, без здобичі.
battle-and-more = { $list } і ще { $count }
battle-skipped = ⚠️ Пропущено, бо не вдалося прочитати як юніти: { $entries }.
battle-title-skipped = { $title }, без { $count } { $count ->
        [one] пропущеного запису
       *[other] пропущених записів
    }
battle-title-no-defence = { $title }, але у звіті не видно оборони
battle-no-defence = ⚠️ Пораховано лише кораблі. На планеті може бути оборона, якої зонди не побачили.
battle-missiles = Ракети не беруть участі в цьому бою, тож їх пропущено.
battle-satellites = Сонячні супутники не можна відправити, тож їх пропущено.
battle-pasted = Зі вставленого взято лише кораблі й оборону. Дослідження задайте бонусами, як-от `defender_shield:120`.
battle-estimate = Це оцінка: точні формули й чинні таблиці гри не оприлюднені.
battle-bounce = У дужках — діапазон 5–95%. Поріг відскоку, як частка щита: { $share }.

## Why

why = Чому
why-nothing = Жоден постріл не відскочив, а скоростріл і відновлення щитів важили мало.
why-bounce = { $side }: постріли відскакують, { $shooters } → { $targets }.
why-bounce-more = { $side }: частина пострілів відскакує ще в таких: { $shooters }.
why-rapid-fire = { $side }: скоростріл { $shooter } → { $target } (×{ $value }) дає { $share } знищеного.
why-healed = { $side }: щити відновлюються швидше, ніж їх збивають ({ $units }).

## How many

battle-enough = Для { $sure }% перемог потрібно { $multiple }× цього флоту
battle-never = Жоден розмір цього флоту не дає { $sure }% перемог
battle-unarmed = Жоден його корабель не має зброї.
battle-immune = Усі його постріли відскакують від цих цілей: { $units }. Потрібні важчі гармати.
battle-outmatched = Замало навіть трильйона кораблів основного типу, а це межа.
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
battle-row-profit = Прибуток

## Details and the chart

battle-round = Раунд
battle-left = Лишається після раунду, за вартістю
battle-figures-of = { $side }: показники з бонусами
battle-figures = { $unit }: атака { $attack }, щит { $shield } (+{ $regen } за раунд), корпус { $hull }
battle-chart-alt = Скільки лишається від кожного флоту після кожного раунду, як частка його вартості. { $verdict }.
battle-chart-left = Залишок флоту, % вартості
battle-chart-range = 5–95% боїв
battle-chart-round = Раунд

## Mistakes in a fleet

fleet-example = Перелічіть юніти, наприклад `крейсер х500 / 2,5к легких винищувачів`, або вставте шпигунський звіт чи посилання на симулятор.
fleet-empty = Цей флот порожній
fleet-nothing-seen = У цьому звіті я не бачу ні кораблів, ні оборони
fleet-nothing-known = Я не знаю жодного юніта з цього звіту
fleet-undefended = Цю планету ніщо не захищає
fleet-undefended-hint = У звіті немає ні кораблів, ні оборони, що б'ється. Якщо це не зміниться, будь-який флот долетить без бою.
fleet-two = Схоже, тут два флоти. Про який ідеться?
fleet-two-hint = З { $word }, здається, починається інший звіт, сторона чи раунд. Лишіть один флот, яким він був до бою.
fleet-name-or-unit = { $word } — це назва планети чи частина флоту?
fleet-name-or-unit-hint = Якщо це назва, приберіть її. Якщо ні, приберіть координати.
fleet-uneven-table = У цій таблиці назв і кількостей не порівну
fleet-chosen = Усі кораблі з цієї сторінки чи лише вибрані?
fleet-chosen-hint = Скопіюйте сторінку, нічого не вибираючи, або перелічіть кораблі, які відправляєте.
fleet-suffix = Не можу прочитати кількість { $word }
fleet-suffix-hint = Напишіть її цифрами або з к, кк, млн чи млрд. Якщо це слово — назва, приберіть той запис.
fleet-too-long-hint = Вставте лише кораблі й оборону.
fleet-unknown-id = Немає юніта з id, указаним у { $word }
fleet-id-or-count = { $word } — це одне число чи id і кількість?
fleet-id-hint = Пишіть id, а тоді кількість: `204 х500`.
fleet-too-many = Це забагато: { $unit }
fleet-too-many-hint = Сторона може мати { $most } одиниць одного типу.
fleet-defence = Оборона не може нападати
fleet-defence-hint = { $unit } лишається на своїй планеті. Приберіть цей юніт або поміняйте сторони місцями.
fleet-bonus = Бонус — це параметр, а не частина флоту
fleet-bonus-hint = Приберіть його звідси й задайте, наприклад, як `attacker_attack:120`.
allowed-seed = `seed` — ціле число від 0.

help-summary =
    Хто виграє бій і якою ціною.
    `/бій`
help =
    `/бій нападник:крейсер х500 / 2,5к легких винищувачів захисник:гаус х300`
    Або вставте шпигунський звіт чи посилання на симулятор. Бонуси — у параметрах. Кожен результат — оцінка.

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
about-battle = Хто й якою ціною виграє бій у Xterium (оцінка)
about-attacker = Флот нападника, наприклад: крейсер х500 / 2,5к легких винищувачів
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
