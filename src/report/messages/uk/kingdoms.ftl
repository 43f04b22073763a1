# Model-written. Unit names stay in the nominative, so sentences are built around that.

## Settings of a plan

choice-aramon = Арамон
choice-taros = Тарос
choice-veruna = Веруна
choice-zhon = Жон
choice-creon = Креон
choice-standard = Стандартний
choice-crusades = Хрестові походи
setup-mana = { $mana } мани на старті
setup-site = місця з рейтингом { $rating }
setup-walk = ходьба { $seconds } с
setup-rollout = виїзд { $seconds } с
footnote-no-walking = Ходьбу й вихід юнітів із будівлі не враховано.
footnote-rollout-only = Ходьбу не враховано. Виїзд — ваша оцінка, а не число з гри.
footnote-walking = Ходьба й виїзд — ваші оцінки, а не числа з гри.

## A plan

plan-done = Готово за { $time } · без нестачі
plan-done-slowed = Готово за { $time } · нестача забрала { $lost }
plan-waits = очікування { $time }
plan-helps = допомога: { $whom }
plan-shortfalls = Нестача мани
plan-shortfall = { $start }–{ $end } швидкість падає до { $percent }%
plan-mana = Лишилося { $left } мани · { $income } за секунду · без втрат
plan-mana-wasted = Лишилося { $left } мани · { $income } за секунду · пропало { $wasted }
plan-over-capacity = Стартова мана понад місткість монарха ({ $capacity }) одразу пропадає.
details-start = старт
details-finish = кінець
details-mana = мана
idle-wait = { $builder }: очікування нічого не змінює. Поставте `чекати` перед завданням цього будівельника.
idle-help = { $builder } → { $whom }: немає з чим допомагати. `допомога` долучається до того, що будівельник створює, доки в нього є посильні для помічника завдання. Щоб допомогти звести будівлю, назвіть того, хто її будує.
idle-spare = { $builder }: немає завдань. Дайте їх міткою, наприклад { $example }.

## Advice and search

advice-heading = Поради
advice-reorder = Інший порядок заощадить { $gain }.
advice-lodestone = Додатково { $unit }: заощадить { $gain }, якщо є вільне місце.
advice-help = Допомога ({ $builder } → { $whom }) заощадить { $gain }.
advice-enough = Зі стартовою маною { $mana } нестачі не буде.
advice-never-enough = Жодна стартова мана не усуне всієї нестачі.
optimum-proven = Готово за { $time } · доведено найшвидший
optimum-found = Готово за { $time } · найкращий знайдений
optimum-gain = На { $gain } швидше за простий порядок ({ $plain })
optimum-no-gain = Простий порядок такий самий швидкий.
optimum-plain-too-slow = Простий порядок триває понад 12 годин.
optimum-sites = Зайнято місць: { $used } із { $given }
optimum-space = Доведення охоплює ціль і найкоротший ланцюжок передумов, магнетити на заданих місцях і щонайбільше одного додаткового будівельника: кожен порядок, кожен розподіл завдань і допомогу після власних завдань.
optimum-unproven = Пошук не був вичерпним, тож швидший білд може існувати.

## A comparison

compare-sooner = { $count ->
        [1] { $winners } завершується на { $lead } раніше
       *[other] { $winners } завершуються на { $lead } раніше
    }
compare-tie = Нічия: усі готові за { $time }
compare-build = { $letter } · готово за { $time }
compare-first-troop = Перший боєць: { $time }
compare-no-troops = Без війська
compare-no-shortfall = Без нестачі
compare-lost = Нестача забрала { $lost }
compare-moment = На { $time }, перший фініш
compare-army = Ціна армії
compare-income = Дохід
compare-mana = Мана

## Charts

chart-mana = Мана
chart-mana-of = Мана { $letter }
chart-capacity = Місткість
chart-shortfall = Нестача
chart-helping = Допомога
chart-waiting = Очікування
chart-plan-alt = Мана й місткість у часі, { $shortfalls ->
        [0] без нестачі
        [one] затінено { $shortfalls } нестачу
        [few] затінено { $shortfalls } нестачі
       *[many] затінено { $shortfalls } нестач
    }; нижче — смуга завдань кожного будівельника. { $verdict }
chart-compare-alt = Мана кожного білда в часі; нижче — смуга завдань кожного будівельника. { $verdict }

## A unit

unit-cost = Ціна: { $mana } мани
unit-time = Час: { $ticks ->
        [one] { $ticks } тік
        [few] { $ticks } тіки
       *[many] { $ticks } тіків
    } ({ $time })
unit-drain = Забирає { $mana } мани за секунду
unit-income = Дохід: { $mana } за секунду
unit-storage = Місткість: { $mana }
unit-unique = Лише один на гравця
unit-payback = Окупність після завершення
unit-pays-back = Рейтинг { $rating }: { $time }, по { $income } за секунду
unit-never-pays-back = Поза місцем: ніколи
unit-built-by = Хто будує
unit-nobody = Ніхто: його немає в жодному меню.
unit-builds = Що будує

## Mistakes

fault-example = Перелічіть, що будувати, наприклад `магнетит х3 / казарми`.
fault-empty = Немає чого будувати
fault-too-many = Це понад { $most } завдань
fault-too-many-hint = У білді може бути { $most } завдань, а разом з очікуванням і допомогою — удвічі більше кроків. Зменште кількість.
fault-too-slow = Це триває понад 12 ігрових годин
fault-too-slow-hint = Будуйте менше, чекайте менше або спершу поставте більше магнетитів.
fault-mixed-sides = У білді змішано дві сторони
fault-mixed-sides-hint = { $unit } — це { $own }, а попередні юніти — { $rest }. Тримайтеся однієї сторони.
fault-wrong-side = { $side } не має юніта «{ $unit }»
fault-wrong-side-hint = Його сторона — { $own }. Оберіть інший юніт або `side:{ $id }`.
fault-vague = Замість { $word } потрібна кількість
fault-vague-hint = Напишіть, скільки саме, наприклад `мечник х10`.
fault-rating = { $word } — не рейтинг місця
fault-rating-hint = Рейтинг місця — 1, 1.5 або 2, а 0 означає «поза місцем».
fault-needs-no-site = { $unit }: священне місце не потрібне
fault-needs-no-site-hint = Рейтинг буває лише в магнетитів. Приберіть його тут.
fault-time = Скільки чекати?
fault-time-hint = Напишіть `чекати 5с` або `чекати 0:20`.
fault-help-whom = Кому допомагати?
fault-help-whom-hint = Назвіть будівельника, наприклад `допомога казармам`.
fault-unclosed = Цю дужку не закрито
fault-unclosed-hint = Група має такий вигляд: `(мечник, лучник) х3`.
fault-empty-label = Після мітки { $word } нічого немає
fault-empty-label-hint = Сама мітка нічого не будує. Додайте завдання, як у `казарми: лучник х2`, або приберіть двокрапку.
fault-foreign-option = Параметра `{ $option }` тут немає
fault-foreign-option-hint = `/plan` приймає `site`, один рейтинг для всіх магнетитів. `/optimize` приймає `sites`, досяжні місця.
fault-no-maker = У цьому білді ніхто не створює: { $unit }
fault-makers = Хто це вміє: { $makers }.
fault-no-makers = Його немає в меню жодного будівельника.
fault-only-one = { $unit }: лише один на гравця
fault-only-one-hint = Приберіть другого.
fault-not-a-builder = { $unit } — не будівельник
fault-not-a-builder-hint = Бути міткою чи отримувати допомогу може лише будівельник, як у `казарми: лучник`.
fault-no-such-builder = У білді немає будівельника «{ $builder }»
fault-no-such-builder-hint = Мітка чи `допомога` самі нічого не будують. Додайте цього будівельника окремим кроком.
fault-not-on-menu = У меню будівельника «{ $builder }» немає: { $unit }
fault-circle = Ці будівельники потребують один одного
fault-circle-hint = { $builders }: нікого з них не збудувати першим. Додайте будівельника, який створює когось із них.
fault-deadlock = Ці будівельники чекали б один на одного вічно
fault-deadlock-hint = { $builders }: помічник лишається, доки інший не завершить свій список, а цього не станеться. Перенесіть або приберіть крок `допомога`.
fault-building-helps = Будівля не може допомагати
fault-building-helps-hint = { $unit } — це будівля. Допомагає монарх або будівельник, що ходить.
fault-helps-itself = Собі ніхто не допомагає
fault-helps-itself-hint = Назвіть іншого будівельника, якому допоможе { $unit }.
fault-not-one-unit = Назвіть один юніт
fault-not-one-unit-hint = Наприклад, `казарми`. Для цілого білда є `/plan`.
fault-not-a-goal = У цілі лише юніти, які треба мати
fault-not-a-goal-hint = Будівельників, очікування, допомогу й місця обирає пошук. Напишіть, скажімо, `мечник х10, лучник х5`, а рейтинги вкажіть у `sites`.
fault-too-few-sites = Замало місць: потрібно { $needed }, задано { $given }
fault-too-few-sites-hint = Кожен магнетит стоїть на місці. Збільште `sites`.
fault-too-many-builds = Порівняти можна щонайбільше { $most } білди
allowed-mana = Стартова мана — ціле число від 0 до { $most }.
allowed-sites = Вкажіть кількість до { $most }, як у `sites:4`, або рейтинги, як у `sites:@2, @1.5 x2`.
allowed-seconds = Вкажіть секунди, від 0 до { $most }.

## Help

help-kingdoms =
    `/plan build:магнетит х3 / казарми / лучник х5`
    Крок дістається тому, хто вміє його будувати. Ще є:
    `магнетит@1.5` рейтинг місця
    `(мечник, лучник) х3` повтор
    `казарми 2: лучник` хто будує
    `чекати 5с` або `допомога казармам`
    `/compare a:магнетит / казарми b:казарми / магнетит mana:500`
    `/optimize goal:лицар х3 sites:4`
    `/unit name:казарми`
    `/builds` зберігає білди сервера.
