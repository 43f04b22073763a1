# Model-written. The code puts a unit's name in the case that its sentence needs, from `uk-forms.csv`.
# `uk-glossary.md` in `src/report` has the terms and the conventions.

## Settings of a plan

choice-aramon = Арамон
choice-taros = Тарос
choice-veruna = Веруна
choice-zhon = Жон
choice-creon = Креон
choice-standard = Стандартний
choice-crusades = Хрестові походи
choice-yes = Так
choice-no = Ні
setup-mana = { $value } мани на старті
setup-mod = мод { $value }
choice-none = Немає
setup-site = місця з рейтингом { $value }
setup-walk = ходьба { $value } с
setup-rollout = виїзд { $value } с
setup-inherited = Тут типово: { $settings }
choice-guide = Посібник
choice-game = Гра
choice-auto = Скільки потрібно
pace-guide = Темп посібника, без ходьби
pace-game = Темп гри
pace-game-assumed = Темп гри, час на ходьбу приблизний
pace-pauses = Між завданнями
pace-walking = ходьба { $time } ({ $percent }%)
pace-pad = ворота й майданчик { $time }
method-guide = У темпі посібника немає ходьби, воріт і майданчика. Їх додає `{ name-pace }:гра`.
method-walk = Між місцями { COUNT($squares, "квадрат", "квадрати", "квадратів", "квадрата") }; це задає `{ name-spread }`. Вважаємо, що стільки будівельник іде до місця чи на допомогу, і чверть цього — до іншої будівлі.
method-pad = Ворота й майданчик обчислено зі скриптів і швидкостей юнітів, а не виміряно у грі.
method-given = Задані `{ name-walk }` чи `{ name-rollout }` — ваша оцінка, а не число з гри.
method-army = Ціна армії — це вартість готових бійців у мані, а не їхня сила.

## A plan

plan-done = Готово за { $time } · без нестачі
plan-done-slowed = Готово за { $time } · нестача забрала { $lost }
plan-in-a-game = У грі близько { $time }, разом із ходьбою
plan-nonstop = { $name } постійно
plan-until = { $name } до { $time }
plan-waits = очікування { $time }
plan-helps = допомога { $whom }
plan-pace = { $name }, по одному за { $time }
plan-unfinished = { $name }, не завершено
plan-shortfalls = Нестача мани
plan-shortfall = { $start }–{ $end } швидкість падає до { $percent }%
plan-more-shortfalls = Далі ще { $count }. Загалом мани бракує { $time }.
plan-mana = Лишилося { $left } мани · дохід { $income }/с
plan-over-sites = ⚠️ Потрібно { COUNT($used, "місце", "місця", "місць") }, а в параметрі `{ name-sites }` задано { $sites }.
plan-over-capacity = Стартова мана понад місткість монарха ({ $capacity }) одразу пропадає.
plan-finishes = { $builder } · час завершення
plan-starts = { $builder } · час початку
details-heading = Початок і кінець
idle-wait = У { $builder } очікування нічого не змінює. Поставте `чекати` перед завданням цього будівельника.
idle-help = Від { $builder } не буде допомоги { $whom }: допомагати немає з чим. Крок `допомога` долучає до завдання, над яким працює будівельник. Щоб допомогти звести будівлю, назвіть того, хто її будує.
idle-rising = У { $builder } простій { $time }, бо допомогти { $whom } можна лише після завершення будівництва. Щоб допомогти з ним самим, пишіть { $example }.
idle-rising-step = допомога { $maker }
idle-spare = У { $builder } немає завдань. Дайте їх міткою, наприклад { $example }.
idle-unshared = У { $builder } немає роботи, бо звичайний крок дістається одному будівельникові. Щоб працювали всі, пишіть { $example }.
idle-unshared-step = { $unit } х{ $count } спільно
idle-postponed = У { $builder } спершу йдуть інші кроки, бо крок `постійно` завжди останній.
idle-stuck = Допомога { $whom } ніколи не скінчиться, тож решта кроків у { $builder } не почнеться. Поставте їх перед кроком `допомога` або обмежте ту роботу словом `до`.
idle-orderless = { $unit }: будівельник із кроку `постійно` чи `до` не бере завдань. Щоб дати їх, створіть його з кількістю.
idle-too-late = Для { $builder } роботи вже не лишається: будівництво закінчується запізно.

## A plan that runs to a time

timed-title = На { $time }: { $army } · дохід { $income }/с
timed-troops = { $count ->
        [0] без війська
        [one] { $count } боєць
        [few] { $count } бійці
       *[many] { $count } бійців
    }
timed-army = Ціна армії: { $value } мани; це вартість, а не сила
timed-first-troop = Перший боєць: { $unit } на { $time }
timed-assumed = Час не задано, тож розрахунок іде до { $time }. Інший задає параметр `{ name-at }`.
timed-column-troops = Бійці
timed-column-army = Ціна
timed-not-started = Не розпочато до { $time }: { $units }
timed-unspent = { $mana } мани в запасі
timed-short = Мани бракує протягом { $time }, уперше на { $from }
timed-runs-out = скінчиться на { $time }
timed-lasts = вистачить і після { $time }
timed-wasted = пропало { $mana }
timed-wasted-in-all = Через повне сховище пропадає { $mana } мани.
upkeep = Постійна підготовка { $units } забирає { $mana } мани за секунду
upkeep-lodestones = { $spending }. { $count ->
        [0] Магнетити для цього не потрібні
        [one] Для цього потрібен { $count } магнетит
        [few] Для цього потрібні { $count } магнетити
       *[many] Для цього потрібно { $count } магнетитів
    }.

## Advice and search

advice-heading = Поради
advice-chain = Краще: { $build } — { $gain }.
optimum-most-proven = { $title } · найкращий, це доведено
optimum-most-found = { $title } · найкращий знайдений
advice-chain-long = { COUNT($count, "зміна", "зміни", "змін") } з подробиць — і { $gain }.
advice-with-sites = { $gain }, якщо є { $count ->
        [one] { $count } місце
        [few] { $count } місця
       *[many] { $count } місць
    }
advice-tip = { $change } — { $gain }.
advice-tip-shortfall = { $change } — { $gain }, але тоді забракне мани.
advice-spare = У { $builder } немає роботи. Зробіть чергу спільною
advice-share = Зробіть одну спільну чергу для всіх { $unit }
advice-nonstop = У { $factories } { $count ->
        [1] простій
       *[other] простої
    } із { $time }. Готуйте { $troops } постійно
advice-lodestones = Доручіть { $builder } збудувати ще { $count } { $unit } { $place }, якщо є { $count ->
        [1] вільне місце
       *[other] вільні місця
    }
advice-factory = Доручіть { $builder } додати { $unit } { $place } і зробіть чергу спільною
advice-reorder = Доручіть { $builder } створити { $others ->
        [0] { $count ->
            [1] { $unit }
           *[other] { $count } { $unit }
        }
       *[other] { $count } { $unit }
    } { $place }
advice-help = У { $builder } немає роботи з { $time }. Додайте допомогу { $whom }
advice-first = на початку
advice-before = перед кроком «{ $unit }»
advice-before-wait = перед очікуванням
advice-before-help = перед допомогою
advice-last = наприкінці
advice-sooner = готово на { $time } раніше
advice-more-army = армія дорожча на { $value } станом на { $time }
advice-more = { $count } { $unit }
advice-more-troops = на { $time } буде ще { $troops }
advice-enough = Зі стартовою маною { $mana } нестачі не буде.
advice-never-enough = Мани забракне, навіть якщо почати з повним сховищем.
advice-skipped = План завеликий, щоб шукати зміни. Спробуйте менше будівельників або раніший час.
advice-after = пізніше, після кроку «{ $unit }»
advice-with-others = разом з рештою
optimum-proven = Готово за { $time } · найшвидший, це доведено
optimum-found = Готово за { $time } · найкращий знайдений
optimum-gain = На { $gain } швидше за ваш план ({ $own })
optimum-gain-troops = На { $gain } більше, ніж у вашому плані, де їх { $own }
optimum-own-equal = Ваш план не гірший.
optimum-own-better = Ваш план кращий за все, що знайшов пошук.
optimum-all-in = Ва-банк: жодного Магнетита.
optimum-at-limit = «{ $unit }» — юніт, якого гравець не може мати більше. Щоб якнайшвидше дійти до межі, вкажіть цю кількість.
optimum-sites = Зайнято { COUNT($used, "місце", "місця", "місць") } з { $given }
optimum-alternative = { $label }: { $army } · дохід { $income }/с
optimum-richer = Жадібніший
optimum-balanced = Збалансований
optimum-greedy = Жадібний
optimum-best = Доведено, що це найкращий білд серед тих, де є щонайбільше один додатковий будівельник.
optimum-beyond = Кращий за всі білди зі щонайбільше одним додатковим будівельником. Може існувати ще кращий.
optimum-unfinished = Найкращий знайдений. Може існувати кращий білд.
optimum-space = Доведення охоплює ціль і найкоротший ланцюжок передумов, магнетити на заданих місцях і щонайбільше одного додаткового будівельника: кожен порядок, кожен розподіл завдань і, якщо дозволено, допомогу після власних завдань.
optimum-nonstop = постійно
against-any = армія
against-wins = Перемога на { $time }: у вас { $own }, у нього { $his }
against-wins-scaled = Перемога на { $time }: { $own }
against-unopposed = На { $time }: { $own }, а в нього війська немає
against-nothing = Нічого переможного на { $time } не знайдено · найближче: { $own }
against-kept = Ви виграєте бій у полі й зберігаєте { $kept }.
against-starters = До { $time } долає { $beaten } із { $count } готових дебютів.
against-no-anti-air = Йому нічим бити по летунах.
against-ground = Найкраща відповідь без летунів
against-his = Проти його білда
against-method = Для кожного бійця, що встигає (крім кораблів), і для пар найкращих підібрано простий дебют. Їх відсіяли малі бої, а найперспективніші зіграли матчі. Може існувати і кращий дебют, і краща відповідь.
against-wins-with = Перемогу приносять { $troops }
against-side = { $side } проти { $other }: { $answer }
against-all-sides = { $side } проти будь-якої сторони: { $answer }
against-mix = чергуйте { $count } дебюти
against-share = У { $games } з 10 ігор
against-and = { $first } і { $last }
against-lost = Він виграє бій у полі й зберігає { $kept }.
against-even = Бій у полі рівний.
against-kills = Ви вбиваєте його монарха на { $time }.
against-killed = Він убиває вашого монарха на { $time }.
against-attack = { $aim ->
    [raid] Ідіть у рейд на { $time }.
   *[assault] Ідіть на його монарха на { $time }.
    }
against-gain = Найкраща знайдена відповідь { $points ->
    [0] нічого не додає
    [one] додає йому { $points } пункт переваги
    [few] додає йому { $points } пункти переваги
   *[other] додає йому { $points } пунктів переваги
    } проти вже відомих дебютів.
against-reply-wins = Якщо він здогадається, вас здолають { $troops }.
against-reply-even = Якщо він здогадається, гру зрівняють { $troops }.
against-reply-loses = Ви перемагаєте, навіть якщо він здогадається. Найкраще в нього: { $troops }.
against-reply-none = Ви перемагаєте, навіть якщо він здогадається.
against-reply-unknown = На пошук його найкращої відповіді не стало часу.
against-untried = Не стало часу випробувати таких бійців: { $units }. Щоб їх перевірити, назвіть їх у параметрі `{ name-goal }`.
against-cut = Пошук не встиг зіграти всі перспективні дебюти.
against-so-far = Поки що найкраще: { $build }
against-his-reply = Проти його найкращої відповіді
against-method-side = Гравці по черзі шукали найкращу відповідь на найкращий набір дебютів суперника. Перевага — це частка війська, яку зберігає переможець, а смерть монарха дає 100 пунктів.
rank-tier = Рівень { $tier }
rank-method = Кожен рівень не поступається найкращому набору білдів із нижчих.
rank-left-out = Пропущено через інший мод чи баланс або помилку: { $names }
rank-picture = Хто кого долає на { $time }
rank-alt = { $verdict }. Таблиця боїв кожного білда з кожним.
rank-beats = Рядок долає стовпець
rank-even = Нарівні
rank-loses = Рядок програє
rank-bad-time = { $word } — це не час
rank-bad-time-hint = Напишіть `5:00` або `5 хв`, щонайбільше 60:00.
rank-too-many = Тут { COUNT($count, "білд", "білди", "білдів") }, а впорядкувати можна до { $most }
rank-too-many-hint = Перелічіть потрібні через кому в параметрі `{ name-names }`.
rank-too-few = Для рейтингу треба два білди одного моду й балансу
rank-too-few-hint = Додайте їх командою `/{ name-builds } { name-save }` або вкажіть у параметрі `{ name-names }` готові дебюти, як-от `тарос раш, жон раш`.
rank-by-matches = Перемоги–поразки в змодельованих матчах. Між базами { COUNT($squares, "квадрат", "квадрати", "квадратів", "квадрата") }.
rank-by-fights = Перемоги–поразки в змодельованих боях між готовими бійцями.
rank-leader = Найбільше перемог поки що має { $name }
redirect-title = Це юніти Total Annihilation: Kingdoms
redirect-hint =
    `/{ name-duel }` зводить дві армії.
    `/{ name-unit }` із параметром `{ name-side }` шукає, що долає юніт.
    `/{ name-optimize }` з параметром `{ name-against }` шукає відповідь на білд.

## A comparison

compare-sooner = { $count ->
        [1] { $winners } завершується на { $lead } раніше
       *[other] { $winners } завершуються на { $lead } раніше
    }
compare-tie = Усі готові за { $time }
compare-done = готово за { $time } · без нестачі
compare-done-slowed = готово за { $time } · нестача забрала { $lost }
compare-in-a-game = ⚠️ У темпі гри: { $verdict }.
compare-usual = Звичайні налаштування
race-result = { $army } ({ $mana } мани) · дохід { $income }/с
compare-moment = На { $time }, перший фініш
compare-army = Ціна армії
compare-income = Дохід
compare-mana = Мана
compare-more-income = у { $build } дохід більший на { $income }/с
compare-more-mana = у { $build } лишається на { $mana } мани більше
race-leads = { $leader } веде за ціною на { $time } · попереду з { $since }
race-margin = Його армія дорожча на { $margin } мани.
race-wins-since = { $winner } виграє бій на { $time } і має перевагу вже з { $since }
race-wins-all = { $winner } долає всіх інших на { $time }
race-close = Бій на { $time } рівний
race-draw = Бій на { $time } закінчується внічию
race-no-winner = На { $time } ніхто не долає всіх · найкращий — { $best }
race-ranked = Порядок — за змодельованими боями.
race-kept = { $winner } перемагає в { $wins } із { COUNT($runs, "змодельованого бою", "змодельованих боїв") } і зберігає { $kept } армії.
race-split = Із { COUNT($runs, "змодельованого бою", "змодельованих боїв") } { $a } виграє { $a_wins }, а { $b } — { $b_wins }.
race-unopposed = { $loser } тоді ще не має війська.
race-no-anti-air = { $builds } { $count ->
    [one] не має
   *[other] не мають
    } чим бити по летунах.
race-beats = Долає { $letters }
race-even-with = Нарівні з { $letters }
race-scaled = Армії завеликі для повного бою, тому обидві сторони однаково зменшено.
race-two-balances = Білди різних балансів не можуть битися, тому вирішує ціна.
race-no-figures = Мод не дає бойових чисел одного з бійців, тому вирішує ціна.
race-method = Це той самий бій, що в `/{ name-duel }`, між готовими бійцями, без монархів, будівельників і веж.
race-worst = Найбільше відставання { $leader } за ціною: { $gap } мани від { $other } на { $time }.
race-never-behind = За ціною армії { $leader } не відстає ні на мить.
race-tie = Нічия на { $time }: { $letters }
race-level = Кожна з цих армій коштує { $value } мани.
race-no-troops = На { $time } війська немає в жодного білда
race-last-finish = Армії порівняно на кінець найдовшого білда. Інший момент задає параметр `{ name-at }`.
race-armies = Ціна армії, у мані
race-undisturbed = Бій у полі, якби нападів не було

## Charts

chart-time = хв:с
chart-army = Ціна армії, мана
chart-jobs = Завершено завдань
chart-mana = Мана
chart-pool = У запасі
chart-capacity = Місткість
chart-rate = Мана за секунду
chart-income = Дохід
chart-spending = Витрати, згладжено
chart-income-rate = Дохід, мана за секунду
chart-shortfall = Нестача
chart-helping = Допомога
chart-waiting = Очікування
chart-walking = Ходьба
chart-pad = Ворота й майданчик
chart-other = Інші юніти
chart-overtakes = { $letter } обганяє на { $time }
chart-leads = { $letter } попереду з { $time }
chart-wins-from = { $letter } перемагає з { $time }
chart-margin = Бій: хто перемагає і яка частка його армії лишається
chart-plan-alt = { $verdict }. { $armies ->
        [0] Мана
       *[other] Ціна армії, мана
    }, дохід і витрати в часі, { $shortfalls ->
        [0] без нестачі
        [one] затінено { $shortfalls } нестачу
        [few] затінено { $shortfalls } нестачі
       *[other] затінено { $shortfalls } нестач
    }; нижче — завдання будівельників.
chart-compare-alt = { $verdict }. { $armies ->
        [0] Завершені завдання
       *[other] Ціна армії
    } й дохід кожного білда в часі.
chart-leaves = { $letter } вирушає на { $time }
chart-fighting = Іде бій

## A unit

unit-cost = Ціна: { $mana } мани
unit-time = Час: { $ticks ->
        [one] { $ticks } тік
        [few] { $ticks } тіки
       *[many] { $ticks } тіків
    } ({ $time })
unit-time-over = Час: понад 12 годин
unit-over = понад 12 годин
unit-drain = Забирає { $mana } мани за секунду
unit-income = Дохід: { $mana } за секунду
unit-storage = Місткість: { $mana }
unit-unique = Лише один на гравця
unit-limit = Щонайбільше { $most } у гравця
unit-pays-back-late = Рейтинг { $rating }: понад 12 годин
unit-payback = Окупність після завершення
unit-pays-back = Рейтинг { $rating }: { $time }, по { $income } за секунду
unit-never-pays-back = Поза місцем: ніколи
unit-built-by = Хто будує
unit-nobody = Ніхто: його немає в жодному меню.
unit-builds = Що будує
unit-side = { $side }: юніти за будівельниками
unit-columns = Мана · час. Баланс: { $balance }
unit-unknown-hint = Назвіть юніт, як-от `казарми`, або сторону, як-от `тарос`, щоб побачити її юніти.
unit-above = Як вище: { $units }
unit-other-sides = Ця назва є і в інших сторін: { $sides }. Оберіть параметром `{ name-side }`.
unit-field = У бою
unit-equal-cost = За однакової ціни (оцінка)
unit-beats = Долає { $units }
unit-loses = Програє { $units }
unit-and-more = { $units } і ще { $count }
unit-rivals-cut = Найдорожчих бійців не перевірено.
counters-title = { $side } проти { $unit }: найкращий вибір — { $best }
counters-line = { $units } { $count ->
    [one] долає
   *[other] долають
    } { COUNT($enemies, "ворога", "ворогів") }
counters-safe = { $line } без втрат
counters-first = { $line } · перший на { $time }
counters-more = і ще { $count }
counters-estimate = Це оцінки за змодельованими боями.
counters-method = Ці бійці й вежі перемагають за однакової ціни, в арміях приблизно на 8000 мани, без розвідки. Якщо таких немає, названо найближчого й потрібну кількість. Спершу ті, на кого треба найменше мани. Час дав короткий пошук; сам білд покаже `/{ name-optimize }`.
counters-none = { $side } не має певної відповіді проти { $unit } за однакової ціни
counters-none-hint = Скільки юнітів треба, покаже `/{ name-duel }`.
counters-unmatched = { $unit } не порівнюють за ціною
counters-unmatched-hint = Цей юніт без зброї або єдиний у гравця. Бій покаже `/{ name-duel }`, а його числа — `/{ name-unit }` без параметра `{ name-side }`.
unit-upkeep = Безперервна підготовка бійців забирає { $mana } мани за секунду. Стільки дають { COUNT($lodestones, "Магнетит", "Магнетити", "Магнетитів", "Магнетита") }.
unit-best-counters = Чим найкраще бити (оцінка)
unit-dearer-counter = { $side }: { $unit }, але дорожчою армією
unit-needs-water = { $unit } (потрібна вода)
body-hit-points = Здоров'я: { $points }
body-sight = Зір: { COUNT($sight, "піксель", "пікселі", "пікселів", "пікселя") }
body-speed = Швидкість: { COUNT($speed, "піксель", "пікселі", "пікселів", "пікселя") } за тік, тобто квадрат мапи приблизно за { $time }
body-hit = { $rate } шкоди за секунду ({ $damage } раз на { $reload } с)
body-spell-hit = { $damage } шкоди
body-repeating = по { $damage } шкоди раз у раз по площі
body-death = Коли гине: вибух на { $damage } шкоди
body-melee = ближній бій
body-range = дальність { COUNT($range, "піксель", "пікселі", "пікселів", "пікселя") }
body-no-air = не б'є летунів
body-spell = { $mana } власної мани, перше застосування через { $time }
body-unknown = Мод не дає придатних чисел для його боїв.
body-weapon = Зброя
body-switches = Одночасно діє лише одна зброя.
body-hits = { COUNT($count, "удар", "удари", "ударів") } по { $damage } шкоди
body-splash = б'є по площі на { COUNT($radius, "піксель", "пікселі", "пікселів", "пікселя") } довкола
body-factor = ×{ $factor } проти { $kinds }
effect-paralyse = паралізує
effect-capture = перехоплює керування
effect-stone = обертає на камінь
effect-freeze = заморожує

## Fights and raids

duel-wins = { $letter } перемагає в { $wins } із { COUNT($runs, "змодельованого бою", "змодельованих боїв") }
duel-method = Це оцінка. Армії стають у чистому полі поза досяжністю одна одної, з повною власною маною. Кожен гравець атакує, тримає позицію або відходить, стріляючи, — що йому вигідніше; беззбройні юніти розвідують, а мана йде на найкраще заклинання. Вогонь ніхто не зосереджує. Час рахується від першого удару. У самій грі не перевірено.
duel-close = Рівний бій: A перемагає в { $a }, а B — в { $b } із { COUNT($runs, "змодельованого бою", "змодельованих боїв") }
duel-draw = Нічия в { $draws } із { COUNT($runs, "змодельованого бою", "змодельованих боїв") }
duel-scouts = Розвідка: { $who }
duel-keeps = Зазвичай бій триває { $time }, і в { $letter } лишається { $units }.
duel-keeps-captives = Зазвичай бій триває { $time }, і в { $letter } лишаються тільки захоплені юніти.
duel-all-dead = Гинуть обидві сторони.
duel-out-of-time = За п'ять хвилин обидві сторони ще стоять.
duel-stalemate = Жодна сторона не може зашкодити решткам іншої.
duel-no-verdict = Без висновку
duel-army = { $army } · { $mana } мани
duel-hits = Щоб убити ворога, потрібно приблизно: { $parts }.
duel-needs = { $unit } — { COUNT($hits, "влучання", "влучання", "влучань") }
duel-no-healing = Не враховано лікування від { $units }.
duel-storms = Частота ударів бурі чи землетрусу в { $units } — наше припущення.
duel-no-shore = Кораблі й сухопутні юніти тут на одному полі, без берега.
duel-incomplete = Зір, площа шкоди й швидкість пострілу в { $units } — припущення. Завантажте мод знову, щоб узяти їх із нього.
reason-splash = { $share } шкоди, якої завдає { $letter }, — від ударів по площі.
reason-deaths = { $share } шкоди, якої завдає { $letter }, — від вибухів загиблих.
reason-main-unit = { $share } шкоди, якої завдає { $letter }, — від { $unit }.
reason-friendly-fire = { $letter } дістає { $share } шкоди від своїх же юнітів.
reason-never-struck = { $share } юнітів { $letter } так і не вдарили.
reason-no-strike = { $letter } не встигає вдарити жодного разу.
reason-misses = { $share } пострілів { $letter } не влучили.
reason-short-sight = { $letter } б'є на { COUNT($range, "піксель", "пікселі", "пікселів", "пікселя") }, але бачить ворога лише з відстані { $distance }.
reason-spell = { $share } шкоди, якої завдає { $letter }, — від заклинання «{ $spell }».
film-alt = Анімація одного типового бою. { $verdict }.
film-caption = { $time } · A: { $a } · B: { $b } · типовий бій, смужки — здоров'я
film-others = інші
film-match-alt = Анімація матчу з обома базами. { $verdict }.
film-match-caption = { $time } · спокійні хвилини пришвидшено, шлях скорочено
film-last-fight = { $time } · вцілілі бійці б'ються в полі
scouts-none = немає
scouts-a = A
scouts-b = B
scouts-both = в обох
duel-veteran = Ветеран найвищого рівня проти новачка
duel-unarmed = { $letter } не має зброї.
duel-cannot-hit = { $letter } не може влучити в { $units }.
duel-turn = Для перемоги { $letter } потрібно { $units }.
duel-scout-turns = З розвідником перемагає { $letter }.
duel-kept = { $letter } у середньому зберігає { $share } армії з урахуванням шкоди.
duel-unknown = Мод не дає придатних чисел для боїв за участю { $units }.
duel-paralysis = Вважаємо, що параліч від { $units } триває 5 с.
duel-by-kiting = { $winner } перемагає, лише якщо { $units } тримають дистанцію.
duel-by-holding = { $winner } перемагає, лише якщо тримає позицію й не розтягує армію.
duel-falls = { $letter } знищує { $units } приблизно за { $time }.
duel-still-stands = За { $time } у { $letter } знищено ще не все.
raid-heading = Напад · до ворога { COUNT($squares, "квадрат", "квадрати", "квадратів", "квадрата") }
raid-first = Першим дійде до ворога: { $unit } на { $time }
raid-about = { COUNT($count, "боєць дійде", "бійці дійдуть", "бійців дійдуть") } до ворога близько { $time }
raid-no-troops = Нема кого послати
raid-walk = Це оцінка: вирушають, щойно готовий останній, і йдуть прямо зі швидкістю найповільнішого.

## Mistakes

mistake-example = Перелічіть, що будувати, наприклад `магнетит х3 / казарми`.
mistake-empty = Немає чого будувати
mistake-too-many = Це понад { $most } завдань
mistake-too-many-hint = У білді може бути { $most } завдань, а разом з очікуванням і допомогою — удвічі більше кроків. Зменште кількість.
mistake-too-slow = Це триває понад 12 ігрових годин
mistake-too-slow-hint = Будуйте менше, чекайте менше або спершу поставте більше магнетитів.
mistake-mixed-sides = У білді змішано дві сторони
mistake-mixed-sides-hint = { $unit } — це { $own }, а попередні юніти — { $rest }. Тримайтеся однієї сторони.
mistake-wrong-side = { $side } не має { $unit }
mistake-wrong-side-hint = Це юніт сторони { $own }. Оберіть інший юніт або `{ name-side }:{ $id }`.
mistake-namesakes = Назву { $word } мають кілька юнітів
mistake-namesakes-hint = Укажіть ідентифікатор потрібного: { $ids }.
mistake-namesake = { $id } ({ $cost } мани)
mistake-not-in-balance = У цьому балансі немає { $unit }
mistake-not-in-balance-hint = У моді він є лише в іншому балансі. Оберіть його параметром `{ name-balance }`.
mistake-no-such-side-hint = Є такі сторони: { $sides }. Для сторони з мода оберіть також мод.
allowed-side = Сторона — це Арамон, Тарос, Веруна, Жон, Креон або сторона з мода.
allowed-mod = Укажіть назву мода або `none`.
mistake-two-mods = У полях указано різні моди
mistake-two-mods-hint = В одній грі лише один мод. Укажіть `{ name-mod }` один раз.
mistake-never-ends = Цей білд ніколи не завершиться
mistake-never-ends-hint = Мана закінчується, а доходу, щоб завершити роботу, немає. Спершу збудуйте щось прибуткове.
mistake-over-limit = «{ $unit }» — юніт, якого гравець може мати щонайбільше { $most }
mistake-over-limit-hint = Зменште кількість або припиніть робити їх раніше.
mistake-vague = Замість { $word } потрібна кількість
mistake-vague-hint = Напишіть, скільки саме, наприклад `мечник х10`.
mistake-menu = На цьому кроці білд може створити: { $names }. Щоб крок не закінчувався, додайте `постійно`.
mistake-nth-or-count = { $word } — це номер чи кількість?
mistake-nth-or-count-hint = Щоб збудувати ще двоє, пишіть `казарми х2`. Щоб дати завдання другим, пишіть `казарми / казарми 2: лучник`.
mistake-new-or-same = { $word } — це ще один будівельник чи той, що вже є?
mistake-new-or-same-hint = Двокрапка дає йому завдання, як у `казарми: лучник`. Щоб створити ще одного, пишіть `казарми х1, лучник`.
mistake-mana-or-lodestones = Це стартова мана чи магнетити?
mistake-mana-or-lodestones-hint = Для магнетитів пишіть `магнетит х3`, а для такої малої стартової мани — `{ name-mana }:3`.
mistake-rating = { $word } — не рейтинг місця
allowed-site = Рейтинг місця буває від 0 до 10, а 0 означає «поза місцем». Найчастіше це 1, 1,5 або 2.
mistake-needs-no-site = { $unit } не потрібне священне місце
mistake-needs-no-site-hint = Рейтинг буває лише в магнетитів. Приберіть його тут.
mistake-time = Скільки чекати?
mistake-time-hint = Напишіть `чекати 5с` або `чекати 0:20`.
mistake-which-step = До якого кроку належить { $word }?
mistake-mode-hint = Поставте це одразу після одного кроку, а перед наступним — кому: `казарми, мечник постійно`.
mistake-bad-mode = { $word } не підходить до цього кроку
mistake-bad-mode-hint = Вживайте лише одне зі слів `постійно`, `до`, `кожен` і `спільно`, для завдань одного типу будівельників і не з `чекати` чи `допомога`. Для певної кількості вкажіть тільки число.
mistake-until-when = До якого часу?
mistake-until-when-hint = Укажіть час від 0:01 до 60:00, наприклад `мечник до 3:00`.
mistake-loose-time = { $word } — це час, про який ви питаєте?
mistake-loose-time-hint = Щоб побачити, що буде на 3:00, напишіть `{ name-at }:3:00`. Щоб тоді спинити нескінченний крок, напишіть `до 3:00`. Інакше приберіть це.
mistake-switch = { $word } замінює попередній нескінченний крок?
mistake-switch-hint = Щоб перемкнутися, пишіть `мечник до 3:00 / лучник постійно`. Щоб робити обох по черзі, пишіть `(мечник, лучник) постійно`.
mistake-not-nth = { $word } не збігається з лічбою
mistake-not-nth-hint = Перед цим їх у білді { $count }. Напишіть кількість, наприклад `казарми х2`.
mistake-unshared = У білдів різні значення параметра `{ $option }`
mistake-unshared-hint = Порівнювані білди мають спільні час, темп і розкид. Задайте це один раз.
mistake-too-many-units = Це понад { $most } юнітів
mistake-too-many-units-hint = Запитайте про раніший час або візьміть менше будівельників.
allowed-at = Укажіть час від 0:01 до 60:00, наприклад `{ name-at }:3:00` або `{ name-at }:3хв`.
mistake-help-whom = Кому допомагати?
mistake-help-whom-hint = Назвіть будівельника, наприклад `допомога казармам`.
mistake-unclosed = Цю дужку не закрито
mistake-unclosed-hint = Група має такий вигляд: `(мечник, лучник) х3`.
mistake-empty-label = Після мітки { $word } нічого немає
mistake-empty-label-hint = Сама мітка нічого не будує. Додайте завдання, як у `казарми: лучник х2`, або приберіть двокрапку.
mistake-foreign-option = Параметра `{ $option }` тут немає
mistake-foreign-option-hint = Параметр `{ name-income }` є лише в `/{ name-optimize }`. Армія приймає `{ name-side }`, `{ name-balance }` і `{ name-mod }`.
allowed-spread = Розкид — від 0 до { $most } квадратів мапи, наприклад `{ name-spread }:1.5`.
mistake-no-maker = У цьому білді ніхто не може створити { $unit }
mistake-makers = Хто це вміє: { $makers }.
mistake-no-makers = Його немає в меню жодного будівельника.
mistake-only-one = «{ $unit }» — юніт, який у гравця може бути лише один
mistake-only-one-hint = Приберіть другого.
mistake-not-a-builder = { $unit } — не будівельник
mistake-not-a-builder-hint = Бути міткою чи отримувати допомогу може лише будівельник, як у `казарми: лучник`.
mistake-no-such-builder = У білді немає будівельника «{ $builder }»
mistake-no-such-builder-hint = Мітка чи `допомога` самі нічого не будують. Додайте цього будівельника окремим кроком.
mistake-not-on-menu = У меню { $builder } немає { $unit }
mistake-circle = Ці будівельники потребують один одного
mistake-circle-hint = { $builders }: нікого з них не збудувати першим. Додайте будівельника, який створює когось із них.
mistake-deadlock = Ці будівельники чекали б один на одного вічно
mistake-deadlock-hint = { $builders }: помічник лишається, доки інший не завершить свій список, а цього не станеться. Перенесіть або приберіть крок `допомога`.
mistake-building-helps = Будівля не може допомагати
mistake-building-helps-hint = { $unit } — це будівля. Допомагає монарх або будівельник, що ходить.
mistake-helps-itself = Будівельник не може допомагати сам собі
mistake-helps-itself-hint = Назвіть { $unit } іншого будівельника, якому допомагати.
mistake-not-an-army = В армії лише юніти та їхня кількість
mistake-not-an-army-hint = Напишіть, скажімо, `8 мечників, 4 лучники`.
mistake-army-too-large = В армії може бути щонайбільше { $most } юнітів
mistake-army-too-large-hint = Зменште обидві армії однаково.
mistake-too-dear = За { $word } не купити жодного
mistake-too-dear-hint = Один юніт «{ $unit }» коштує { $mana } мани.
mistake-no-price-hint = «{ $unit }» не має ціни. Укажіть кількість.
mistake-not-two-armies = Для дуелі треба дві армії
mistake-not-two-armies-hint = Впишіть по одній у кожне поле або напишіть `8 мечників проти 8 лучників`.
mistake-count-against = Проти білда ціль називає лише бійців
mistake-count-against-hint = Напишіть `лучники, мечники`, щоб обрати серед них, або `(мечник x2, лучник) постійно` для саме такої суміші. Кількості й `{ name-income }` — для цілі без суперника.
mistake-distance-needs-against = Для параметра `{ name-distance }` потрібен суперник
mistake-distance-needs-against-hint = Укажіть його білд у параметрі `{ name-against }` або приберіть `{ name-distance }`.
mistake-no-troop-in-time = На цей час жоден боєць не встигає
mistake-no-troop-in-time-hint = Оберіть пізніший час параметром `{ name-at }`.
mistake-one-opponent = Параметр `{ name-against }` приймає один білд або одну сторону
mistake-no-goal = Чого має досягти дебют?
mistake-no-goal-hint = Укажіть ціль, як-от `лицар x3`, `лучник постійно` чи `армія`, або білд суперника в параметрі `{ name-against }`.
mistake-no-fight-figures = Мод не дає чисел, потрібних для боїв цих бійців
mistake-two-balances = Для двох армій вказано різні баланси
mistake-two-balances-hint = В одного бою один баланс. Задайте його параметром `{ name-balance }`.
mistake-not-one-unit = Назвіть один юніт
mistake-not-one-unit-hint = Наприклад, `казарми`. Для цілого білда є `/{ name-plan }`.
mistake-not-a-goal = У цілі лише юніти, які треба мати
mistake-not-a-goal-hint = Будівельників, очікування, допомогу й місця обирає пошук. Напишіть, скажімо, `мечник х10, лучник х5`, а рейтинги вкажіть у `{ name-sites }`.
mistake-too-little-income = Ці місця дають дохід щонайбільше { $most }
mistake-too-little-income-hint = Це зі звичайними магнетитами. Збільште `{ name-sites }`, зменште `{ name-income }` або додайте до цілі сильніші магнетити.
mistake-not-a-troop = У цілі `постійно` буває лише для військ: { $unit }
mistake-not-a-troop-hint = Укажіть кількість. Будівельників і магнетити пошук додає сам.
mistake-at-needs-nonstop = Цілі з часом потрібне слово `постійно`
mistake-at-needs-nonstop-hint = Щоб мати якнайбільше на цей час, напишіть `мечник постійно { name-at }:3:00`. Щоб якнайшвидше дійти до кількості, приберіть час.
mistake-too-late = Я не знайшов білда, що встигає все це вчасно
mistake-too-late-hint = Найраніше, що я знайшов, — { $time }, з одним колом постійних військ. Укажіть пізніший час.
mistake-too-many-troops = Пошук рахує до { $most } бійців
mistake-too-many-troops-hint = На цей час їх було б більше. Укажіть раніший час або менше місць.
mistake-too-few-sites = Замало місць: потрібно { $needed }, задано { $given }
mistake-too-few-sites-hint = Кожен магнетит стоїть на місці. Збільште `{ name-sites }`.
mistake-too-many-builds = Порівняти можна щонайбільше { $most } білдів
mistake-one-or-two = { $word } — це один юніт чи два?
mistake-one-or-two-hint = Юніта з такою назвою я не знаю. Між двома юнітами поставте кому.
mistake-or-what = Які білди порівнює слово { $word }?
mistake-or-what-hint = Напишіть обидва білди повністю, а між ними `{ name-against }`.
allowed-distance = Відстань — від 0 до { $most } квадратів мапи, наприклад `{ name-distance }:10`.
allowed-mana = Стартова мана — ціле число від 0 до { $most }.
allowed-sites = Укажіть кількість до 50, як у `{ name-sites }:4`, або рейтинги, як у `{ name-sites }:@2, @1.5 x2`.
allowed-income = Дохід — ціле число мани за секунду, від 0 до { $most }.
allowed-helping = Напишіть `{ name-helping }:так` або `{ name-helping }:ні`.

## Mods

mod-sides = Сторони: { $sides }
mod-by-balance = { $standard } (Хрестові походи: { $crusades })
mod-gaps = Узято типове або відкинуто
mod-footnote = Числа взято з файлів мода. Скрипти й налаштування лаунчера не враховано.
remark-added = Додано юнітів
remark-changed = Змінено юнітів
remark-removed = Вилучено юнітів
remark-menu-entries = Додано пунктів меню
remark-own-sides = Нові або з новим монархом
remark-default-time = Немає часу будівництва, узято 100
remark-default-cost = Немає ціни, узято час будівництва
remark-default-workertime = Немає швидкості роботи, узято 1
remark-no-fight-figures = Немає чисел для боїв
remark-unknown-builder = Пункти меню невідомого будівельника
remark-unknown-product = Пункти меню з невідомим юнітом
remark-not-a-builder = Пункти меню юніта, який не будує
remark-leaderless = Сторони, чий монарх відсутній або нічого не будує
remark-unreached = Юніти, яких не будує жодна сторона
remark-left-out = Пропущено, бо гра їх не читає
remark-used-copies = З різних копій за правилом гри взято
remark-beaten-copies = Копії, що їм поступаються
mod-installer = Це інсталятор
mod-installer-hint = Запустіть або розпакуйте його, а тоді запакуйте в zip його .hpi чи .ufo разом із .side.txt.
mod-other-archive = Це архів { $kind }
mod-unpack-hint = Розпакуйте його, а тоді запакуйте у звичайний zip його .hpi чи .ufo разом із .side.txt.
mod-not-an-archive = Це не zip, .hpi чи .ufo
mod-contents-hint = Мод — це .hpi чи .ufo або zip із ними чи з теками `units` і `canbuild`. Інсталятор або архів усередині zip треба спершу розпакувати.
mod-first-game = Цей архів — для першої Total Annihilation
mod-first-game-hint = Читаються лише моди для Kingdoms.
mod-encrypted = Цей zip захищено паролем
mod-compression = Цей zip стиснено способом, якого я не читаю
mod-damaged = Архів пошкоджено
mod-damaged-file = Файл { $file } пошкоджено
mod-damaged-hint = Завантажте мод ще раз і візьміть файл повністю.
mod-figure = `{ $key }` у { $file } виходить за межі
mod-figure-hint = Число має бути в межах 10 мільйонів від нуля. Виправте цей файл або приберіть його.
mod-long-id = Ідентифікатор { $id } задовгий
mod-long-id-hint = Назва файлу юніта може мати 32 символи. Перейменуйте файл або приберіть його.
mod-empty = Тут ніщо не змінює юнітів, меню чи сторін гри
mod-twice = У моді дві різні копії одного файлу
mod-twice-hint = { $first } і { $second } не можна встановити разом. Залиште лише те, з чим граєте.
mod-broken = { $file } пошкоджено в рядку { $line }
mod-broken-hint = Файл юніта — це текст, де за `[UNITINFO]` іде `{"{"}`. Виправте цей файл або приберіть його.
mod-left-out = Гра не прочитає { $file } у цьому місці
mod-trim-hint = Жоден відомий мод до цього й не наближається. Беріть по одному моду й лише його власні файли.
mod-over-archives = Тут понад { $most } архівів
mod-over-unzipped = Розпаковане займає понад { $most } МіБ
mod-over-entries = Тут понад { $most } файлів і тек
mod-over-directory = Перелік файлів більший за { $most } МіБ
mod-over-text = Файл юніта, меню чи сторони більший за { $most } КіБ
mod-over-texts = Файли юнітів, меню та сторін разом більші за { $most } МіБ
mod-over-units = Тут понад { $most } юнітів
mod-over-sides = Тут понад { $most } сторони
mod-over-menu = В одному меню понад { $most } пунктів
mod-over-depth = Вкладеність перевищує { $most }

## Help

help-summary =
    `/{ name-plan } { name-build }:магнетит х3 / казарми`
    Введіть список завдань — і побачите, коли кожне буде готове та коли забракне мани. Стартову ману сервера керівник задає в `/{ name-settings }`.
    `/{ name-plan }` `/{ name-compare }` `/{ name-optimize }` `/{ name-unit }` `/{ name-duel }`
help =
    `/{ name-plan } { name-build }:магнетит х3 / казарми`
    Введіть список завдань — і побачите, коли кожне буде готове та коли забракне мани. Крок дістається тому, хто вміє його будувати.
    Додайте `{ name-mana }:1000`, щоб почати з меншим запасом. Стартову ману сервера керівник задає в `/{ name-settings }`.
    Який порядок кращий?
    `/{ name-compare } { name-a }:магнетит х3 / казарми { name-b }:казарми / магнетит х3`
    Що буде готове на 3:00?
    `/{ name-plan } { name-build }:казарми / магнетит х3 / мечник постійно { name-at }:3:00`
    `мечник постійно` без упину
    `мечник до 2:00` а потім далі
    `по 5 лучників` у кожних казармах
    `лучник х10 спільно` одна черга на всіх
help-openings = Готові дебюти: { $side }
help-opening = `{ $name }` для бою на { $time }
help-rush = Раш
help-standard = Стандарт
help-economic = Економіка
help-race = Порівняти всі три
help-chosen = Ці дебюти обрано за змодельованими матчами між простими дебютами всіх сторін, з типовими налаштуваннями й у темпі гри. Жоден гравець їх не перевіряв.
help-more-title = Ще є
help-more =
    `магнетит@1.5` рейтинг місця
    `(мечник, лучник) х3` повтор
    `казарми 2: лучник` хто будує
    `чекати 5с` або `допомога казармам`
    `/{ name-optimize } { name-goal }:лицар х3 { name-sites }:4`
    `/{ name-optimize } { name-goal }:лучник постійно { name-at }:2:00`
    `/{ name-optimize } { name-against }:тарос раш`
    `{ name-distance }:5` ближчий ворог
    `/{ name-duel } { name-a }:8 мечників { name-b }:8 лучників`
    `/{ name-unit } { name-name }:казарми` один юніт
    `/{ name-unit } { name-name }:тарос` уся сторона
    `/{ name-mod }` зберігає моди сервера.
    `/{ name-builds }` зберігає білди сервера.
    Білд із чату: меню повідомлення → Застосунки → Розрахувати це.
help-first = Запустити магнетит х3 / казарми
help-first-build = магнетит х3 / казарми

## Commands, options and buttons

button-advice-reorder = Запустити кращий порядок
button-advice-lodestones = Запустити з магнетитами
button-advice-factory = Запустити зі ще однією фабрикою
button-advice-shared = Запустити зі спільною чергою
button-advice-nonstop = Запустити без зупинки
button-advice-help = Запустити з допомогою
button-advice-chain = Запустити кращий білд
button-game-pace = У темпі гри
button-optimize = Оптимізувати
button-race = Порівняти їх
button-versus = Порівняти з його білдом
button-reply = Його відповідь
field-build = Білд
field-a = Білд A
field-b = Білд B
field-c = Білд C
field-d = Білд D
field-e = Білд E
field-duel-a = Армія A
field-duel-b = Армія B
field-goal = Ціль
field-against = Його білд або сторона
field-name = Юніт
field-optimize-b = Білд, з яким порівняти
settings-over-capacity = ⚠️ Монарх уміщує { $capacity } мани. Усе понад це одразу пропадає.
setting-mana = Стартова мана
setting-side = Сторона
setting-balance = Баланс
setting-mod = Мод
setting-site = Рейтинг місця
setting-walk = Ходьба, секунди
setting-rollout = Виїзд, секунди
setting-distance = Відстань, квадрати
setting-pace = Темп
setting-spread = Розкид місць, квадрати
setting-sites = Досяжні місця
setting-helping = Взаємодопомога
setting-at = Час для постійних білдів
unset-pace = посібника для простого списку, інакше гри
unset-walk = за темпом
unset-rollout = за темпом
unset-distance = у матчі 7
name-pace = темп
name-spread = розкид
about-pace = Посібник — без пауз; гра — з ходьбою й воротами. Простий список типово за посібником
about-spread = Скільки квадратів мапи між священними місцями; від цього залежить ходьба. Типово 1
about-settings-at = Час, до якого триває постійний білд, якщо його не задано, наприклад 4:00
name-duel = дуель
name-attack = напад
name-against = проти
name-rank = рейтинг
name-names = назви
name-scouts = розвідка
name-distance = відстань
name-optimize = оптимізувати
name-unit = юніт
name-build = білд
name-a = а
name-b = б
name-c = в
name-d = г
name-e = д
name-goal = ціль
name-mana = мана
name-side = сторона
name-balance = баланс
name-site = рейтинг_місця
alias-site = місце
name-sites = місця
name-income = дохід
name-helping = взаємодопомога
alias-helping = підмога
name-walk = ходьба
name-rollout = виїзд
about-plan = Час завершення й нестача мани для білда Kingdoms, з точністю до тіка
about-compare = Зіграти два–п'ять білдів Kingdoms один проти одного: хто перемагає і яким нападом
about-optimize = Знайти білд Kingdoms: проти чужого, з найбільшим військом або найшвидший до юнітів
about-against = Білд суперника, його назва або сторона, як-от: тарос раш. Ціль тоді можна не вказувати
about-builds-rank = Зіграти збережені білди чи готові дебюти між собою й розкласти за рівнями
about-builds-at = Час боїв, наприклад 5:00
about-builds-names = До 32 збережених білдів або готових дебютів через кому. Типово всі збережені
about-unit = Ціна, час, зброя й будівельники юніта Kingdoms та кого він перемагає
about-duel = Хто й чому перемагає в бою двох юнітів чи армій Kingdoms
about-duel-a = Армія, як-от 8 мечників чи 2000 мани лучників, або обидві через «проти»
about-scouts = Хто бачить усе поле. Типово кожен юніт має лише власний зір
about-duel-b = Суперник із будь-якої сторони, наприклад: 6 лучників, 2 вершники
about-distance = Скільки квадратів мапи між базами. У матчі типово 7; 0 — без нападів
about-attack = Зіграти матч, навіть якщо відстань дорівнює 0
about-build = Що будувати, наприклад: магнетит х3 / казарми / лучник х5
about-a = Перший білд або збережена назва
about-b = Другий білд або збережена назва
about-c = Третій білд
about-d = Четвертий білд
about-e = П'ятий білд
about-goal = Що треба мати, наприклад: мечник постійно, або: мечник х10, лучник х5
about-unit-name = Юніт або сторона, щоб побачити всі її юніти; українською чи англійською
about-unit-side = Його сторона або інша, щоб побачити, чим вона його долає. Без назви — усі її юніти
about-mana = Стартова мана. Гра дає все, що вміщує монарх: без мода це 5000
about-side = Сторона, якщо її не видно з назв юнітів
about-mod = Один із модів цього сервера або none для гри без мода
about-balance = Стандартний баланс чи баланс Хрестових походів
about-site = Рейтинг місця для магнетитів, де його не вказано; 0 — поза місцем
about-sites = Досяжні священні місця: кількість або рейтинги, як-от @2, @1.5 x2. У пошуку типово 3
about-income = Найменший дохід наприкінці, у мані за секунду
about-helping = Чи можуть будівельники допомагати одне одному. Типово так
about-optimize-at = Для цілі з «постійно»: на який час мати найбільше бійців. Типово 5:00
about-walk = Секунди до кожної будівлі чи до того, кому допомагають, замість ходьби за темпом
name-at = час
about-at = Ігровий час для звіту, наприклад 3:00. Постійний білд типово триває до 5:00
about-rollout = Секунди між двома юнітами одного будівельника замість воріт і майданчика за темпом

menu-plan = Розрахувати це
match-even = Рівний матч на { $time }
match-holds-off = { $winner } відбиває напад і перемагає на { $time }
match-by-raid = { $winner } перемагає: рейд на { $time }
match-by-assault = { $winner } перемагає: штурм на { $time }
match-raids = { $time } { $build } іде в рейд: { $army }
match-assaults = { $time } { $build } іде на монарха: { $army }
match-both-leave = { $time } нападають обидва й зустрічаються на { $meeting }
match-losses = { $time } { $build } знищує { $destroyed }, а втрачає { $lost }
match-nothing = 0 юнітів
match-units = { $count ->
        [one] { $count } юніт
        [few] { $count } юніти
       *[many] { $count } юнітів
    }
match-late = У { $build } крок «{ $unit }» затримується на { $time }
match-never-built = { $build } не встигає завершити крок «{ $unit }»
match-monarch-dies = { $time } у { $build } гине { $monarch }
match-field-won = { $time } { $winner } виграє бій у полі й зберігає { $kept }
match-field-even = { $time } бій у полі рівний
match-left-alone = Без нападів { $winner } перемагав би з { $time }.
match-quiet = Нападати не вигідно нікому.
match-upset = Якщо між базами { COUNT($squares, "квадрат", "квадрати", "квадратів", "квадрата") }, перемагає { $winner }.
match-distance = Між базами { COUNT($squares, "квадрат", "квадрати", "квадратів", "квадрата") } · оцінка
match-distance-assumed = Між базами { COUNT($squares, "квадрат", "квадрати", "квадратів", "квадрата") } (припущення) · оцінка
match-cut = Деякі пізні напади не перевірено: забагато роботи.
match-ranked = Порядок — за змодельованими матчами.
match-method = У матчі обидва білди йдуть тік за тіком, і кожен гравець може раз напасти всіма бійцями: рейдом на магнетити й будівельників або штурмом на монарха. Він нападає, якщо це вигідніше, ніж чекати. Захисник відбудовує втрачене. Матч закінчується загибеллю монарха або боєм уцілілих бійців у полі.
match-by-field = { $winner } виграє бій на { $time }

## Weapons, by their names in the game's files

weapon-arassh-cannonballs = Гарматні ядра
weapon-anti-air-arrows = Зенітні стріли
weapon-area-mind-control = Масовий контроль розуму
weapon-arrow = Стріла
weapon-axe-thingy = Сокира
weapon-axe-sword = Сокира й меч
weapon-ball-lightning = Кульова блискавка
weapon-beast-claws = Пазурі звіра
weapon-bite = Укус
weapon-blade = Клинок
weapon-blue-flame = Синє полум'я
weapon-bolt = Болт
weapon-bow-and-arrows = Лук і стріли
weapon-cannon = Гармата
weapon-cannonball = Ядро
weapon-claws = Пазурі
weapon-claws-of-belial = Пазурі Беліала
weapon-dead-guy-bone = Кістка мерця
weapon-deadly-dagger = Смертельний кинджал
weapon-death-aura = Аура смерті
weapon-death-breath = Подих смерті
weapon-death-sword = Меч смерті
weapon-die = Смертельний удар
weapon-earthen-wave = Земляна хвиля
weapon-earthquake = Землетрус
weapon-earthquakes = Землетруси
weapon-egg-bomb = Яйце-бомба
weapon-energy-blast = Вибух енергії
weapon-explosion = Вибух
weapon-explosive = Вибухівка
weapon-explosive-tipped-harpoon = Розривний гарпун
weapon-fire-ball = Вогняна куля
weapon-fire-ball-of-gloom = Вогняна куля мороку
weapon-fire-bomb = Вогняна бомба
weapon-fire-breath = Вогняний подих
weapon-fire-storm = Вогняна буря
weapon-fire-swirl = Вогняний вихор
weapon-fire-vortex = Вогняний смерч
weapon-fire-wave = Вогняна хвиля
weapon-fireball = Вогняна куля
weapon-flail = Ціп
weapon-flame-arrow = Вогняна стріла
weapon-flame-beam = Вогняний промінь
weapon-flaming-spear = Вогняний спис
weapon-flying-stones = Летюче каміння
weapon-freeze-beam = Крижаний промінь
weapon-freeze-blast = Крижаний вибух
weapon-freezing-breath = Крижаний подих
weapon-freezing-storm = Морозна буря
weapon-ghost-cannon = Примарна гармата
weapon-glaive-of-death = Глефа смерті
weapon-guided-fire-ball = Керована вогняна куля
weapon-hail-shower = Град
weapon-hammer = Молот
weapon-hammer-of-the-masonic-temple = Молот храму мулярів
weapon-hurricane = Ураган
weapon-ice-storm = Крижана буря
weapon-ice-storms = Крижані бурі
weapon-incendiary = Запальний снаряд
weapon-individual-mind-control = Контроль розуму
weapon-individual-turn-to-stone = Скам'яніння однієї цілі
weapon-knuckle-samwich = Кулак
weapon-lightbeam = Промінь світла
weapon-lightning = Блискавка
weapon-lightning-ball = Куля блискавок
weapon-long-term-stun = Тривале оглушення
weapon-magic-arrow = Чарівна стріла
weapon-magical-sword = Чарівний меч
weapon-marine-mortar = Корабельна мортира
weapon-mean-swordy = Лютий меч
weapon-meteor = Метеор
weapon-mortar = Мортира
weapon-mounted-ballista = Станкова баліста
weapon-musket = Мушкет
weapon-paralyze-arrow = Стріла паралічу
weapon-real-fire = Справжній вогонь
weapon-ring-of-fire = Вогняне кільце
weapon-rocky-in-the-sky = Камінь із неба
weapon-shockring = Ударне кільце
weapon-soul-stealer = Викрадач душ
weapon-south-paw-sally = Удар лівою
weapon-spear = Спис
weapon-standard-arrow = Звичайна стріла
weapon-stun = Оглушення
weapon-supernatural-staff = Чарівний посох
weapon-swinging-melee = Удар з розмаху
weapon-sword = Меч
weapon-taser = Електрошокер
weapon-teeth = Зуби
weapon-throwing-spear = Метальний спис
weapon-thunderbolt = Удар грому
weapon-tornado = Торнадо
weapon-tracking-arrow = Самонавідна стріла
weapon-tracking-flame-arrow = Самонавідна вогняна стріла
weapon-trident = Тризуб
weapon-trident-of-the-angel = Тризуб янгола
weapon-tsunami = Цунамі
weapon-turn-to-stone = Скам'яніння
weapon-water-ball = Водяна куля
weapon-water-blast = Водяний удар
weapon-water-burst = Водяний вибух
weapon-water-vortex = Водоверть
weapon-whip = Батіг
weapon-wind-wave = Хвиля вітру
weapon-wrath = Гнів
weapon-bolo = Болас
weapon-dropped-cannonball-of-love = Скинуте ядро
weapon-harpoon = Гарпун
weapon-trebuchet = Требушет

## What a weapon is stronger or weaker against, in the genitive

category-airship = дирижаблів
category-dragon = драконів
category-factory = фабрик
category-fort = укріплень
category-god = богів
category-human = людей
category-lodestone = магнетитів
category-mechanical = механізмів
category-monarch = монархів
category-naval = кораблів
category-undead = нежиті
category-monster = чудовиськ
