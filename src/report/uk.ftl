# Model-written.
# `uk-glossary.md` in `src/report` has the terms and the conventions.

## What any answer may say

from-server = { $value } (типово на цьому сервері)
from-operator = { $value } (типово в цього бота)
from-game = { $value } (типово в грі)
from-guess = { $value } (припущення)
seconds = { $seconds } с
thousands = { $number } тис.
millions = { $number } млн
billions = { $number } млрд
trillions = { $number } трлн
assumed-spelling = { $typed } прочитано як «{ $name }».
assumed-clock-times = Позначки часу, як-от { $typed }, пропущено. Кожен крок починається, щойно може.
assumed-struck = Закреслений текст, як-от { $typed }, пропущено.
assumed-one = { $typed } без кількості, тож це один.
posted-skipped = Пропущено: { $text }
pasted-unused = У вставленій команді вже є `{ $option }`, тож { $typed } не використано.
help-title = Як запитувати
help-all-games = Усі ігри
folded-lines = … ще { $count } { $count ->
        [one] рядок
        [few] рядки
       *[many] рядків
    }
folded-attached = Це скорочено. Повна відповідь — у вкладеному файлі.
folded-unattached = Це скорочено, а файл із повним текстом не прикріплено.
replay-too-long = Команда задовга, щоб повторити її тут, тому ця відповідь без кнопок.

## Mistakes in any list

mistake-likely = Можливо, ви мали на увазі { $text }?
mistake-too-long = Тут { COUNT($length, "символ", "символи", "символів") }, а межа — { $most }
mistake-too-long-hint = Замість повторювати назву пишіть кількість, наприклад `х5`.
mistake-too-long-unfolded = Текст задовгий, якщо розписати літерами такі знаки, як { $word }
mistake-too-long-unfolded-hint = Деякі знаки заміняють одразу кілька літер. Приберіть їх або пишіть звичайними літерами.
mistake-unknown = Я не знаю, що таке { $word }
mistake-nearest = Найближчі назви: { $names }.
mistake-layout = Схоже, це набрано в іншій розкладці клавіатури.
mistake-ambiguous = { $word } може означати кілька юнітів
mistake-which = Напишіть назву повніше: { $names }.
mistake-misplaced = { $word } тут не до речі
mistake-bad-option = { $word } — непридатне значення
mistake-option-twice = `{ $option }` задано двічі
mistake-option-twice-hint = Значення різні. Лишіть одне.
mistake-not-an-option = { $word } — не параметр
mistake-not-an-option-hint = Пишіть назву й значення через двокрапку. Назви: { $options }.
allowed-one-of = Оберіть одне з: { $values }.
allowed-decimal = Укажіть число від 0 до { $most }.
allowed-seconds = Укажіть секунди, від 0 до { $most }.
allowed-percent = `{ $option }` — це відсоток від 0 до { $most }.
allowed-whole = `{ $option }` — ціле число від { $least } до { $most }.
count-two-readings = { $word } — це { $small } чи { $large }?
count-two-readings-hint = Напишіть число повністю.
count-not-whole = { $word } — не ціле число
count-not-whole-hint = Якщо це два числа, поставте пробіл після коми.
count-zero = { $word } — це жодного
count-zero-hint = Кількість починається з 1. Збільште її або приберіть крок.
count-range = { $word } — це діапазон
count-range-hint = Я не вгадую кількість. Виберіть одне число.
count-stray = { $word } нічого не лічить
count-stray-hint = Дайте кожній назві одну кількість, одразу поруч.
count-ambiguous = До якої назви належить { $word }?
count-ambiguous-hint = Поставте кому між пунктами.
count-sounds-like = { $word } — це число { $number }?
count-sounds-like-hint = Я не вгадую кількість. Напишіть її цифрами або приберіть слово.

## Buttons and forms

button-edit = Змінити
button-compare = Порівняти з…
button-details = Подробиці
button-watch = Дивитися
button-fix = Запустити це
button-post = Опублікувати з моїм флотом
form-edit = Змінити
form-compare = Порівняти
field-options = Параметри
stale-title = Ця кнопка більше не працює
stale = Не можу визначити, про що було це повідомлення. Запустіть команду ще раз.

## When the bot cannot answer

sorry-title = У мене щось пішло не так
sorry = Вибачте. Це вже в моєму журналі; спробуйте ще раз.
busy-title = Я зараз зайнятий
busy = Спробуйте ще раз за кілька секунд.
busy-yours = Ваші попередні запити ще виконуються. Спробуйте, коли вони завершаться.
busy-long = На цьому сервері вже триває довгий пошук. Спробуйте, коли він завершиться.
too-much-work = Це забагато роботи для одного запиту
too-much-work-hint = Запитайте про менше: коротший час чи відстань, менше одиниць і типів.
not-installed-title = Це працює лише на сервері, куди додано бота
not-installed = Деінде задавайте параметри в кожній команді.
not-manager-title = Потрібен дозвіл «Керувати сервером»
not-manager = Виняток для ролі в «Інтеграціях» його не замінює.
not-stored-title = Нічого не збережено
not-stored = Не вдалося записати в базу даних, тож усе лишилося, як було. Спробуйте ще раз або повідомте власника бота.

## Settings

settings-title = Налаштування цього сервера
settings-saved = Налаштування збережено
settings-reset = Налаштування скинуто й збережено
settings-unchanged = Налаштування лишилися без змін.
file-too-large = Файл більший за { $most } МіБ
settings-nothing-title = Немає що змінювати
settings-nothing = Оберіть хоча б один параметр.
settings-bad = `{ $setting }` не може дорівнювати { $value }
settings-line = { $setting }: { $value }
settings-each-user = у кожного своя
settings-own = Задано для цього сервера
settings-defaults = Типові значення
settings-none = На цьому сервері нічого не змінено.
settings-change = { $setting }: { $old } → { $new }
settings-hide = Щоб сховати ігри, у які тут не грають, вимкніть їхні команди в Налаштуваннях сервера → Інтеграції.
setting-language = Мова
choice-en = English
choice-uk = Українська

## Saved builds

builds-saved = Збережено як { $name }
builds-saved-hint = Укажіть цю назву замість білда в `/{ name-plan }` або `/{ name-compare }`.
builds-deleted = { $name } видалено
builds-title = { $count ->
        [0] На цьому сервері немає збережених білдів
        [one] { $count } збережений білд
        [few] { $count } збережені білди
       *[many] { $count } збережених білдів
    }
builds-how = Зберегти білд можна командою `/{ name-builds } { name-save }`.
builds-unknown = Немає білда з назвою { $name }
builds-unknown-hint = `/{ name-builds } { name-list }` покаже всі.
builds-name-is-build = { $name } читається як білд
builds-name-is-build-hint = Така назва затулила б його. Оберіть іншу, наприклад `швидкий старт`.
builds-bad-name = У назві має бути від 1 до { $most } символів, зокрема літера чи цифра
builds-not-yours = { $name } належить іншій людині
builds-not-yours-hint = Замінити чи видалити білд може лише автор або учасник із дозволом «Керувати сервером».
builds-full = На цьому сервері вже { $most } білдів
builds-full-hint = Спершу видаліть якийсь.
builds-one-only = Зберігайте по одному білду
builds-yours = Що ви ввели
builds-credit = { $name }, автор — { $author }
builds-replaced = { $name } замінено. Раніше було
builds-your-limit = Ви досягли своєї межі на цьому сервері: { $most } білдів

## The library as a file

export-hint = Змініть файл у таблицях чи текстовому редакторі й завантажте командою `/{ name-builds } { name-import }`.
export-unattached = Не вдалося прикріпити файл. Спробуйте ще раз.
mods-title = Моди цього сервера: { $count } із { $most }
mods-none = Керівник сервера може додати мод командою `/{ name-mod } { name-add }`. У терміналі вкажіть `--mod PATH`.
mods-how = Щоб грати з ним, укажіть `{ name-mod }:{ $name }` або зробіть його типовим: `/{ name-settings } { name-set } { name-mod }:{ $name }`.
mods-known = На цьому сервері є: { $names }.
mods-added = Мод { $name } додано
mods-same = Мод { $name } вже має ці числа
mods-replaced = Мод { $name } замінено
mods-replaced-hint = Кнопки під давнішими відповідями повідомлять, що їхньої версії вже немає.
mods-removed = Мод { $name } видалено
mods-no-default = Він був типовим, тож тепер сервер рахує без мода.
mods-checked = Мод { $name } придатний
mods-packed = Записано { $file } ({ $size } КіБ). Завантажте його командою `/{ name-mod } { name-add }`.
mods-unchanged = Моди цього сервера не змінилися.
mods-bad-name = Назва мода має містити від 1 до { $most } літер чи цифр і не може бути `none`
mods-full = На сервері може бути щонайбільше { $most } модів
mods-full-hint = Видаліть один командою `/{ name-mod } { name-remove }` або замініть, указавши його назву.
mods-too-large = Файл більший за { $most } МіБ
mods-pack-hint = Розпакуйте його й виконайте `magnetite mod pack ТЕКА --out mod.zip`: лишаться самі числа.
mods-unknown = Тут немає мода { $name }
mods-version-gone = Тієї версії мода { $name } вже немає
mods-version-gone-hint = Її замінено, і нинішні числа можуть бути іншими.
mods-unreadable = Мод { $name } зараз не вдається прочитати
mods-unreadable-hint = Спробуйте ще раз. Якщо не допоможе, керівник сервера може додати його знову: `/{ name-mod } { name-add }`.
import-done = Імпортовано: додано { $added }, замінено { $replaced }, без змін { $same }
import-added = Додано
import-kept = Збережено, але поки що можуть не працювати
import-waits = Чекає на мод { $name }
import-unchecked = Не перевірено, бо на файл пішло забагато роботи
import-refused = Нічого не імпортовано
import-line = Рядок { $line }: { $why }
import-not-text = Файл — не текст у UTF-8. Збережіть його як «CSV UTF-8».
import-no-header = Немає рядка із заголовками «назва» і «білд». `/{ name-builds } { name-export }` дасть файл для зразка.
import-empty = Під заголовками у файлі немає білдів.
import-stray-cell = Є клітинка без заголовка. Білд із комами чи крапками з комою беріть у "подвійні лапки".
import-cut = { $cell } у стовпці { $column } схоже на продовження білда. Запишіть увесь білд в одну клітинку, у "подвійних лапках".
import-unread = Стовпці, які не прочитано
import-sample = { $column }, наприклад { $cell }
import-twice = { $name } є також у рядку { $line }
import-too-many = На сервері може бути щонайбільше { $most } білдів
import-too-wide = У таблиці понад { $most } стовпців.
import-too-large = Файл більший за { $most } МіБ.
import-undownloaded = Не вдалося завантажити файл. Прикріпіть його ще раз.

## Being forgotten

forget-title = { $count ->
        [0] Я нічого про вас не зберігаю
        [one] Видалено ваш ідентифікатор і { $count } збережений білд
        [few] Видалено ваш ідентифікатор і { $count } збережені білди
       *[many] Видалено ваш ідентифікатор і { $count } збережених білдів
    }
forget-done = Це стосується всіх серверів. Я записую ваш ідентифікатор, лише коли ви зберігаєте білд або ангар.
forget-pending-title = Поки що нічого не видалено
forget-pending = Я видалю ваші білди, щойно вони дійдуть до вас повністю. Якщо це повідомлення лишилося, вони не дійшли: запустіть `/{ name-forget }` ще раз або `/{ name-forget } { name-copy }:False`, щоб обійтися без них.
forget-newer = Тим часом ви зберегли ще один білд, і він лишився. Запустіть `/{ name-forget }` ще раз.
forget-hangar = Ваш ідентифікатор і ангар видалено
forget-hangar-too = Збережені кораблі й дослідження видалено.

## Names of commands and options

name-help = довідка
name-plan = план
name-compare = порівняти
name-forget = забути
name-copy = копія
name-settings = налаштування
name-builds = білди
name-show = показати
name-set = змінити
name-reset = скинути
name-save = зберегти
name-list = список
name-delete = видалити
name-mod = мод
name-add = додати
name-remove = видалити
name-export = експорт
name-import = імпорт
name-file = файл
name-name = назва
name-language = мова
name-setting = параметр

## Their descriptions. The most specific key wins: about-unit-name, then about-name.

about-forget = Видалити ваш ідентифікатор, ангар і білди на всіх серверах та отримати ці білди текстом
about-forget-copy = Оберіть False, щоб видалити білди, не отримуючи їх назад
name-game = гра
name-options = параметри
about-help-game = Гра, сторінку якої показати
about-help = Як запитувати, з прикладами
about-settings = Типові значення цього сервера
about-settings-show = Показати типові значення сервера
about-settings-set = Змінити типові значення сервера
about-settings-reset = Повернути типові значення бота. Збережені білди лишаться
about-builds = Збережені білди цього сервера
about-builds-save = Зберегти білд під назвою
about-builds-show = Розрахувати збережений білд
about-builds-list = Перелічити збережені білди
about-builds-delete = Видалити збережений білд
about-builds-export = Отримати збережені білди файлом CSV. Потрібен дозвіл «Керувати сервером»
about-builds-import = Додати й замінити білди з файлу CSV. Потрібен дозвіл «Керувати сервером»
about-mod = Моди цього сервера
about-mod-list = Перелічити моди та їхні сторони
about-mod-add = Додати мод або замінити мод із цією назвою. Потрібен дозвіл «Керувати сервером»
about-mod-remove = Видалити мод. Потрібен дозвіл «Керувати сервером»
about-mod-name = Назва мода на цьому сервері
about-mod-file = Мод у тому вигляді, як його завантажують гравці: .zip, .hpi чи .ufo
about-file = Файл CSV зі стовпцями «назва» і «білд»
about-name = Назва білда
about-language = Мова відповідей на цьому сервері
about-setting = Що саме скинути. Не вказуйте, щоб скинути все
about-options = Будь-які інші параметри у вигляді назва:значення
progress-title = Рахую, це триватиме до пів хвилини
