## Settings of a plan

choice-aramon = Aramon
choice-taros = Taros
choice-veruna = Veruna
choice-zhon = Zhon
choice-creon = Creon
choice-standard = Standard
choice-crusades = Crusades
setup-mana = { $value } starting mana
setup-site = sites rated { $value }
setup-walk = { $value } s of walking
setup-rollout = { $value } s of rollout
footnote-no-walking = Walking is not counted, nor the time that units take to leave a factory.
footnote-rollout-only = Walking is not counted. Rollout is your estimate, not a game figure.
footnote-walking = Walking and rollout are your estimates, not game figures.

## A plan

plan-done = Done at { $time } · no shortfall
plan-done-slowed = Done at { $time } · shortfalls cost { $lost }
plan-waits = waited { $time }
plan-helps = helped { $whom }
plan-shortfalls = Mana shortfalls
plan-shortfall = { $start }–{ $end } down to { $percent }% speed
plan-mana = { $left } mana left · { $income } a second · none wasted
plan-mana-wasted = { $left } mana left · { $income } a second · { $wasted } wasted
plan-over-capacity = Starting mana above the monarch's capacity of { $capacity } is lost at once.
details-start = start
details-finish = finish
details-mana = mana
idle-wait = { $builder } waits for nothing. Put `wait` before one of that builder's jobs.
idle-help = { $builder } finds nothing to help { $whom } with. `help` joins what a builder is making, while it has jobs left that the helper may work on. To help raise a building, name its builder.
idle-rising = { $builder } stands idle for { $time } until { $whom } is finished. To help make it, write { $example }.
idle-rising-step = help { $maker }
idle-spare = { $builder } makes nothing. Give it jobs with a label, as in { $example }.

## Advice and search

advice-heading = Advice
advice-reorder = Another order saves { $gain }.
advice-lodestone = One more { $unit } saves { $gain }, if you have a free site.
advice-help = { $builder } helping { $whom } saves { $gain }.
advice-enough = { $mana } starting mana avoids every shortfall.
advice-never-enough = No starting mana avoids every shortfall.
optimum-proven = Done at { $time } · proven fastest
optimum-found = Done at { $time } · best found
optimum-gain = { $gain } sooner than the plain order ({ $plain })
optimum-no-gain = The plain order is as fast.
optimum-plain-too-slow = The plain order takes over 12 hours.
optimum-sites = Sites used: { $used } of { $given }
optimum-space = The proof covers the goal and its shortest prerequisites, with lodestones on the given sites and up to one more builder: every order, every choice of who makes what, and helping after a builder's own jobs.
optimum-unproven = The search was not exhaustive, so a faster build may exist.

## A comparison

compare-sooner = { $count ->
        [1] { $winners } finishes { $lead } sooner
       *[other] { $winners } finish { $lead } sooner
    }
compare-tie = A tie: all done at { $time }
compare-build = { $letter } · done at { $time }
compare-first-troop = First troop at { $time }
compare-no-troops = No troops
compare-no-shortfall = No shortfall
compare-lost = Shortfalls cost { $lost }
compare-moment = At { $time }, the first finish
compare-army = Army value
compare-income = Income
compare-mana = Mana

## Charts

chart-mana = Mana
chart-mana-of = Mana { $letter }
chart-capacity = Capacity
chart-shortfall = Shortfall
chart-helping = Helping
chart-waiting = Waiting
chart-plan-alt = Mana and capacity over time with { $shortfalls ->
        [0] no shortfall
        [one] one shortfall shaded
       *[other] { $shortfalls } shortfalls shaded
    }, above a lane of jobs for each builder. { $verdict }
chart-compare-alt = Each build's mana over time, above a lane of jobs for each of its builders. { $verdict }

## A unit

unit-cost = Cost: { $mana } mana
unit-time = Time: { $ticks ->
        [one] { $ticks } tick
       *[other] { $ticks } ticks
    } ({ $time })
unit-drain = Takes { $mana } mana a second
unit-income = Income: { $mana } a second
unit-storage = Storage: { $mana }
unit-unique = One for each player
unit-payback = Pays for itself after its finish
unit-pays-back = Rated { $rating }: { $time } at { $income } a second
unit-never-pays-back = Off the site: never
unit-built-by = Built by
unit-nobody = Nobody: it is on no menu.
unit-builds = Builds
unit-side = { $side }: units by builder
unit-columns = Mana · time. Balance: { $balance }
unit-unknown-hint = Name a unit, such as `barracks`, or a side, such as `taros`, to list its units.
unit-above = As above: { $units }

## Mistakes

mistake-example = List what to build, as in `lodestone x3 / barracks`.
mistake-empty = There is nothing to build
mistake-too-many = That is more than { $most } jobs
mistake-too-many-hint = A build may have { $most } jobs, and twice as many steps with its waits and helps. Lower a count.
mistake-too-slow = That takes more than 12 game hours
mistake-too-slow-hint = Build less, wait less, or put more lodestones first.
mistake-mixed-sides = This build mixes two sides
mistake-mixed-sides-hint = { $unit } belongs to { $own }, but what comes before it belongs to { $rest }. Keep to one side.
mistake-wrong-side = { $side } has no { $unit }
mistake-wrong-side-hint = It belongs to { $own }. Choose another unit, or `side:{ $id }`.
mistake-vague = { $word } needs to be a count
mistake-vague-hint = Say how many, as in `swordsman x10`.
mistake-menu = At that point this build can make: { $names }.
mistake-nth-or-count = Does { $word } say which one, or how many?
mistake-nth-or-count-hint = For two more, write `barracks x2`. For a second one with jobs of its own, write `barracks / barracks 2: archer`.
mistake-new-or-same = Is { $word } one more to build, or the one that does the work?
mistake-new-or-same-hint = A colon gives it the jobs, as in `barracks: archer`. To build one more, write `barracks x1, archer`.
mistake-mana-or-lodestones = Is that starting mana, or lodestones?
mistake-mana-or-lodestones-hint = Write `lodestone x3` for lodestones, or `mana:3` to start with that little mana.
mistake-rating = { $word } is not a site's rating
allowed-site = A site is rated 1, 1.5 or 2, and 0 means off the site.
mistake-needs-no-site = { $unit } needs no sacred site
mistake-needs-no-site-hint = Only lodestones take a rating. Remove it here.
mistake-time = How long is the wait?
mistake-time-hint = Write `wait 5s` or `wait 0:20`.
mistake-which-step = Which step is { $word } for?
mistake-mode-hint = Put it right after one step, with a comma before the next: `barracks, swordsman nonstop`.
mistake-bad-mode = { $word } does not fit this step
mistake-bad-mode-hint = A step takes one of `nonstop`, `until`, `each` and `shared`, and holds only one builder's jobs, with no `wait` or `help`. For a fixed number, give a count alone.
mistake-until-when = Until when?
mistake-until-when-hint = Give a time from 0:01 to 60:00, as in `swordsman until 3:00`.
mistake-at-colon = Is { $word } the time that you ask about?
mistake-at-colon-hint = To see what you have at 3:00, write `at:3:00`. Otherwise remove it.
mistake-two-times = The builds ask about different times
mistake-two-times-hint = A race has one end. Give `at` once.
mistake-too-many-units = That makes more than { $most } units
mistake-too-many-units-hint = Ask about an earlier time, or use fewer builders.
allowed-at = Give a time from 0:01 to 60:00, as in `at:3:00` or `at:3min`.
mistake-help-whom = Help whom?
mistake-help-whom-hint = Name a builder, as in `help barracks`.
mistake-unclosed = This bracket is never closed
mistake-unclosed-hint = A group looks like `(swordsman, archer) x3`.
mistake-empty-label = Nothing follows the label { $word }
mistake-empty-label-hint = A label builds nothing itself. Add its jobs, as in `barracks: archer x2`, or remove the colon.
mistake-foreign-option = `{ $option }` is not an option here
mistake-foreign-option-hint = `/plan` takes `site`, one rating for all lodestones. `/optimize` takes `sites`, those within reach.
mistake-no-maker = Nobody in this build can make: { $unit }
mistake-makers = It is made by: { $makers }.
mistake-no-makers = It is on no builder's menu.
mistake-only-one = A player may have only one { $unit }
mistake-only-one-hint = Remove the second one.
mistake-not-a-builder = { $unit } is not a builder
mistake-not-a-builder-hint = Only a builder can be a label or be helped, as in `barracks: archer`.
mistake-no-such-builder = This build has no { $builder }
mistake-no-such-builder-hint = A label or `help` builds nothing itself. Add that builder as a step of its own.
mistake-not-on-menu = { $builder } cannot make: { $unit }
mistake-circle = These builders need each other
mistake-circle-hint = { $builders }: none can be built first. Add a builder that makes one of them.
mistake-deadlock = These builders would wait on each other for ever
mistake-deadlock-hint = { $builders }: a helper stays until the other's list is done, and that never happens. Move or remove a `help`.
mistake-building-helps = A building cannot help
mistake-building-helps-hint = { $unit } does not walk. Leave the helping to the monarch or a walking builder.
mistake-helps-itself = Nobody helps himself
mistake-helps-itself-hint = Name another builder for { $unit } to help.
mistake-not-one-unit = Name one unit
mistake-not-one-unit-hint = For example `barracks`. For a whole build, use `/plan`.
mistake-not-a-goal = A goal lists only the units to have
mistake-not-a-goal-hint = The search chooses builders, waiting, helping and sites. Write, say, `swordsman x10, archer x5`, and put ratings in `sites`.
mistake-too-few-sites = Too few sites: { $needed } needed, { $given } given
mistake-too-few-sites-hint = Every lodestone stands on a site. Raise `sites`.
mistake-too-many-builds = At most { $most } builds can be compared
allowed-mana = Starting mana is a whole number from 0 to { $most }.
allowed-sites = Give a count up to 50, as in `sites:4`, or ratings, as in `sites:@2, @1.5 x2`.

## Help

help-summary =
    What you have at 3:00, and which opening is ahead.
    `/plan` `/compare` `/optimize` `/unit`
help =
    What do you have at 3:00?
    `/plan build:barracks / lodestone x3 / swordsman nonstop at:3:00`
    Steps go to whoever can build them.
    `swordsman nonstop` for ever
    `at:3:00` the time you ask about
    `swordsman until 2:00` then move on
    `archer x5 each` in every Barracks
    `archer x10 shared` one queue for all
    Who is ahead, and since when?
    `/compare a:barracks / swordsman nonstop b:lodestone x3 / barracks x2 / swordsman nonstop at:5:00`
help-openings = Openings: { $side }
help-opening = { $name }: most army at { $time }
help-rush = Rush
help-standard = Standard
help-economic = Economic
help-race = Race the three
help-chosen = The openings were chosen by simulation; no player has vouched for them. Each is the best of simple builds with up to { $lodestones } lodestones, up to { $factories } factories and one basic troop, at the game's default settings, with no helping, walking or fighting.
help-more-title = More
help-more =
    `lodestone@1.5` a site's rating
    `(swordsman, archer) x3` a repeat
    `barracks 2: archer` who builds it
    `wait 5s` or `help barracks`
    `/optimize goal:knight x3 sites:4`
    `/unit name:barracks` one unit
    `/unit name:taros` a whole side
    `/builds` keeps a server's openings.
    For a build in chat: the message's menu → Apps → Plan this.

## Commands, options and buttons

button-advice-reorder = Run the better order
button-advice-lodestone = Run with one more lodestone
button-advice-help = Run with helping
field-build = Build
field-a = Build A
field-b = Build B
field-c = Build C
field-d = Build D
field-goal = Goal
field-name = Unit
settings-over-capacity = ⚠️ A monarch holds { $capacity } mana. Anything above that is lost at once.
setting-mana = Starting mana
setting-side = Side
setting-balance = Balance
setting-site = Site rating
setting-walk = Walk, in seconds
setting-rollout = Rollout, in seconds
about-plan = Finish times and mana shortfalls of a Kingdoms build, exact to the tick
about-compare = Two to four Kingdoms builds side by side
about-optimize = Find the fastest Kingdoms opening for the units you want
about-unit = A Kingdoms unit's cost, time, income and builders
about-build = What to build, such as: lodestone x3 / barracks / archer x5
about-a = The first build, or a saved name
about-b = The second build, or a saved name
about-c = A third build
about-d = A fourth build
about-goal = The units to have, such as: swordsman x10, archer x5
about-unit-name = A unit, or a side for all its units, in English or Ukrainian
about-unit-side = The side of the unit. With no name, lists all its units
about-mana = Starting mana. The game gives 5,000
about-side = The side, where the units' names leave it open
about-balance = The standard or the Crusades balance
about-site = The site's rating for lodestones that name none; 0 is off the site
about-sites = Sacred sites within reach: a count (3 unless you say), or ratings such as @2, @1.5 x2
about-walk = Seconds that a walking builder takes to reach each job
about-at = The game time to report on, such as 3:00. A nonstop build runs to 5:00 unless you say
about-rollout = Seconds between a factory's units

menu-plan = Plan this
