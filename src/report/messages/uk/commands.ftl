# Model-written.

## Names of commands and options

name-plan = план
name-compare = порівняти
name-optimize = оптимізувати
name-unit = юніт
name-help = довідка
name-settings = налаштування
name-builds = білди
name-show = показати
name-set = змінити
name-reset = скинути
name-save = зберегти
name-list = список
name-delete = видалити
name-build = білд
name-a = а
name-b = б
name-c = в
name-d = г
name-goal = ціль
name-name = назва
name-mana = мана
name-side = сторона
name-balance = баланс
name-site = місце
name-sites = місця
name-walk = ходьба
name-rollout = виїзд
name-language = мова
name-setting = параметр

## Their descriptions. The most specific key wins: about-unit-name, then about-name.

about-plan = Час завершення й нестача мани для білда Kingdoms, з точністю до тіка
about-compare = Від двох до чотирьох білдів Kingdoms поруч
about-optimize = Знайти найшвидший білд Kingdoms для потрібних юнітів
about-unit = Ціна, час, дохід і будівельники юніта Kingdoms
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
about-build = Що будувати, наприклад: магнетит х3 / казарми / лучник х5
about-a = Перший білд або збережена назва
about-b = Другий білд або збережена назва
about-c = Третій білд
about-d = Четвертий білд
about-goal = Які юніти треба мати, наприклад: мечник х10, лучник х5
about-name = Назва білда
about-unit-name = Юніт, українською чи англійською
about-mana = Стартова мана. Гра дає 5000
about-side = Сторона, якщо її не видно з назв юнітів
about-balance = Стандартний баланс чи баланс Хрестових походів
about-site = Рейтинг місця для магнетитів, де його не вказано; 0 — поза місцем
about-sites = Досяжні священні місця: кількість (типово 3) або рейтинги, як-от @2, @1.5 x2
about-walk = Скільки секунд будівельник іде до кожного завдання
about-rollout = Скільки секунд минає між юнітами однієї будівлі
about-language = Мова відповідей на цьому сервері
about-setting = Що саме скинути. Не вказуйте, щоб скинути все
