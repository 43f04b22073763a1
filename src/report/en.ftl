## What any answer may say

from-server = { $value } (this server's default)
from-operator = { $value } (this bot's default)
from-game = { $value } (the game's default)
from-guess = { $value } (a guess)
seconds = { $seconds } s
thousands = { $number }k
millions = { $number }M
billions = { $number }B
trillions = { $number }T
assumed-spelling = Read { $typed } as { $name }.
assumed-clock-times = Clock times such as { $typed } were left out. Each step starts as soon as it can.
assumed-struck = Struck text such as { $typed } was left out.
assumed-one = { $typed } has no count, so it is one.
posted-skipped = Skipped: { $text }
pasted-unused = The pasted command has its own `{ $option }`, so { $typed } is not used.
help-title = How to ask
help-all-games = All games
folded-lines = … { $count } more { $count ->
        [one] line
       *[other] lines
    }
folded-attached = This is shortened. The attached file has all of it.
folded-unattached = This is shortened, and the file with all of it is not attached.
replay-too-long = The command is too long to repeat here, so this reply has no buttons.

## Mistakes in any list

mistake-likely = Did you mean { $text }?
mistake-too-long = That is { $length } characters, and the limit is { $most }
mistake-too-long-hint = Use counts such as `x5` in place of repeating a name.
mistake-too-long-unfolded = The text is too long once signs such as { $word } are spelled out
mistake-too-long-unfolded-hint = Some signs stand for several letters each. Remove them, or type plain letters.
mistake-unknown = I don't know { $word }
mistake-nearest = The nearest names: { $names }.
mistake-layout = It looks typed with the other keyboard layout on.
mistake-ambiguous = { $word } could be several units
mistake-which = Type more of the name: { $names }.
mistake-misplaced = { $word } makes no sense here
mistake-bad-option = { $word } is not a value I can use
mistake-option-twice = `{ $option }` is given twice
mistake-option-twice-hint = The two values differ. Keep one.
mistake-not-an-option = { $word } is not an option
mistake-not-an-option-hint = Write `name:value`. The names are { $options }.
allowed-one-of = Choose one of: { $values }.
allowed-whole = `{ $option }` is a whole number from { $least } to { $most }.
allowed-percent = `{ $option }` is a percentage from 0 to { $most }.
allowed-decimal = Give a number from 0 to { $most }.
allowed-seconds = Give seconds, from 0 to { $most }.
count-two-readings = Is { $word } { $small } or { $large }?
count-two-readings-hint = Write the number out in full.
count-not-whole = { $word } is not a whole number
count-not-whole-hint = If it is two numbers, put a space after the comma.
count-zero = { $word } is none at all
count-zero-hint = A count starts at 1. Raise it or remove the step.
count-range = { $word } is a range
count-range-hint = I don't guess counts. Choose one number.
count-stray = { $word } counts nothing
count-stray-hint = Give each name one count, right beside it.
count-ambiguous = Which name does { $word } count?
count-ambiguous-hint = Put a comma between the entries.
count-sounds-like = Is { $word } the number { $number }?
count-sounds-like-hint = I don't guess counts. Write it in digits, or remove the word.

## Buttons and forms

button-edit = Edit
button-compare = Compare with…
button-details = Details
button-watch = Watch
button-fix = Run this
button-post = Post it, with my fleet
form-edit = Edit
form-compare = Compare
field-options = Options
stale-title = This button no longer works
stale = I can't tell what this message asked. Please run the command again.

## When the bot cannot answer

sorry-title = Something went wrong on my side
sorry = Sorry. It is in my log; please try again.
busy-title = I'm busy just now
busy = Please try again in a few seconds.
busy-yours = Your earlier requests are still running. Please try again when they are done.
busy-long = This server is running a long search already. Please try again when it is done.
too-much-work = That is too much work for one request
too-much-work-hint = Ask about less at once: a shorter time or distance, or fewer units and types.
not-installed-title = This works only in a server that has added the bot
not-installed = Everywhere else, give options with each command.
not-manager-title = You need the Manage Server permission
not-manager = A role override in Integrations cannot stand in for it.
not-stored-title = Nothing was saved
not-stored = I couldn't write to my database, so everything stays as it was. Try again, or tell whoever runs the bot.

## Settings

settings-title = This server's settings
settings-saved = Settings saved
settings-reset = Settings reset and saved
settings-unchanged = The settings are as they were.
file-too-large = The file is larger than { $most } MiB
settings-nothing-title = Nothing to set
settings-nothing = Choose at least one option.
settings-bad = `{ $setting }` cannot be { $value }
settings-line = { $setting }: { $value }
settings-each-user = each user's own
settings-own = Set for this server
settings-defaults = Defaults
settings-none = This server has changed nothing.
settings-change = { $setting }: { $old } → { $new }
settings-hide = To hide the games that this server does not play, turn their commands off in Server Settings → Integrations.
setting-language = Language
choice-en = English
choice-uk = Українська

## Saved builds

builds-saved = Saved as { $name }
builds-saved-hint = Give that name as the whole build in `/plan` or `/compare`.
builds-deleted = Deleted { $name }
builds-title = { $count ->
        [0] This server has no saved builds
        [one] One saved build
       *[other] { $count } saved builds
    }
builds-how = Save one with `/builds save`.
builds-unknown = No build is saved as { $name }
builds-unknown-hint = `/builds list` shows them all.
builds-name-is-build = { $name } reads as a build
builds-name-is-build-hint = It would hide that build. Choose a name such as `fast start`.
builds-bad-name = A name needs 1 to { $most } characters, with a letter or digit among them
builds-not-yours = { $name } belongs to someone else
builds-not-yours-hint = Only its author or a member with Manage Server may replace or delete it.
builds-full = This server has { $most } builds already
builds-full-hint = Delete one first.
builds-one-only = Save one build at a time
builds-yours = What you typed
builds-credit = { $name }, saved by { $author }
builds-replaced = Replaced { $name }, which was
builds-your-limit = You have reached your limit of { $most } builds here

## The library as a file

export-hint = Edit the file in a spreadsheet or a text editor, and load it with `/builds import`.
export-unattached = I could not attach the file. Please try again.
mods-title = Mods on this server: { $count } of { $most }
mods-none = A manager can add a mod with `/mod add`. In the terminal, give `--mod PATH`.
mods-how = Play it with `mod:{ $name }`, or make it the default with `/settings set mod:{ $name }`.
mods-known = This server has: { $names }.
mods-added = Added the mod { $name }
mods-same = The mod { $name } already has these figures
mods-replaced = Replaced the mod { $name }
mods-replaced-hint = Buttons on earlier answers will say that their version is gone.
mods-removed = Removed the mod { $name }
mods-no-default = It was the default, so this server now plans without a mod.
mods-checked = The mod { $name } can be used
mods-packed = Wrote { $file } ({ $size } KiB). Upload it with `/mod add`.
mods-unchanged = This server's mods are as they were.
mods-bad-name = A mod's name needs 1 to { $most } letters or digits, and cannot be `none`
mods-full = A server keeps at most { $most } mods
mods-full-hint = Remove one with `/mod remove`, or replace one by using its name.
mods-too-large = The file is larger than { $most } MiB
mods-pack-hint = Unpack it, then run `magnetite mod pack FOLDER --out mod.zip`, which keeps only the figures.
mods-unknown = There is no mod { $name } here
mods-version-gone = That version of the mod { $name } is gone
mods-version-gone-hint = It was replaced, and today's figures may differ.
mods-unreadable = The mod { $name } cannot be read just now
mods-unreadable-hint = Try again. If it lasts, a manager can add it again with `/mod add`.
import-done = Imported: { $added } added, { $replaced } replaced, { $same } unchanged
import-added = Added
import-kept = Saved, but they may not run yet
import-waits = It waits for the mod { $name }
import-unchecked = Not checked, since the file was too much work
import-refused = Nothing was imported
import-line = Line { $line }: { $why }
import-not-text = The file is not UTF-8 text. Save it as “CSV UTF-8”.
import-no-header = No row has the headings `name` and `build`. `/builds export` gives a file to start from.
import-empty = The file has no builds below its headings.
import-stray-cell = A cell has no heading. Put a build with commas or semicolons in "double quotes".
import-cut = { $cell } in the column { $column } looks like more of the build. Put the whole build in one cell, in "double quotes".
import-unread = Columns that were not read
import-sample = { $column }, such as { $cell }
import-twice = { $name } is on line { $line } too
import-too-many = A server can have at most { $most } builds
import-too-wide = The table has more than { $most } columns.
import-too-large = The file is larger than { $most } MiB.
import-undownloaded = I could not download the file. Please attach it again.

## Being forgotten

forget-title = { $count ->
        [0] I have nothing stored about you
        [one] Deleted your id and your one saved build
       *[other] Deleted your id and your { $count } saved builds
    }
forget-done = This covers every server. I store your id only when you save a build or a hangar.
forget-pending-title = Nothing was deleted yet
forget-pending = I delete your builds once they have reached you whole. If this message stays, they have not: run `/forget` again, or `/forget copy:False` to go without them.
forget-newer = You saved a build meanwhile, and that one is still stored. Run `/forget` again.
forget-hangar = Deleted your id and your hangar
forget-hangar-too = Your saved ships and research are gone.

## Descriptions of commands and options. The most specific key wins: about-unit-name, then about-name.

about-forget = Delete your id, your hangar and your saved builds on every server, and get the builds back as text
about-forget-copy = Choose False to delete your builds without getting them back
about-help-game = The game whose page to show
about-help = How to ask, with examples
about-settings = This server's defaults
about-settings-show = Show this server's defaults
about-settings-set = Change this server's defaults
about-settings-reset = Go back to the bot's defaults. Saved builds stay
about-builds = This server's named openings
about-builds-save = Save a build under a name
about-builds-show = Plan a saved build
about-builds-list = List the saved builds
about-builds-delete = Delete a saved build
about-builds-export = Get the saved builds as a CSV file. Needs Manage Server
about-builds-import = Add and replace saved builds from a CSV file. Needs Manage Server
about-mod = This server's mods
about-mod-list = List the mods and their sides
about-mod-add = Add a mod, or replace the one of that name. Needs Manage Server
about-mod-remove = Remove a mod. Needs Manage Server
about-mod-name = The mod's name on this server
about-mod-file = The mod as players download it: a .zip, .hpi or .ufo
about-file = A CSV file with the columns name and build
about-name = The build's name
about-language = The language of replies in this server
about-setting = The one setting to reset. Leave it out to reset all
about-options = Any other options, as name:value
progress-title = Working on it, for up to half a minute
