## Settings of a plan

choice-aramon = Aramon
choice-taros = Taros
choice-veruna = Veruna
choice-zhon = Zhon
choice-creon = Creon
choice-standard = Standard
choice-crusades = Crusades
choice-yes = Yes
choice-no = No
setup-mana = { $value } starting mana
setup-mod = mod { $value }
choice-none = None
setup-site = sites rated { $value }
setup-walk = { $value } s of walking
setup-rollout = { $value } s of rollout
setup-inherited = By default here: { $settings }
choice-guide = Guide
choice-game = Game
choice-auto = As many as needed
pace-guide = Guide's pace, no walking
pace-game = Game pace
pace-game-assumed = Game pace, walk assumed
pace-pauses = Between jobs
pace-walking = walking { $time } ({ $percent }%)
pace-pad = doors and pad { $time }
method-guide = The guide's pace has no walking, doors or pad. `pace:game` adds them.
method-walk = Squares between sites: { $squares }; set that with `spread`. A builder is assumed to walk that far to a site or to help, and a quarter of it to another building.
method-pad = Doors and the pad are worked out from the units' scripts and speeds, not timed in a game.
method-given = A given `walk` or `rollout` is your estimate, not a game figure.
method-army = Army value is the mana cost of the finished troops, not their strength.

## A plan

plan-done = Done at { $time } · no shortfall
plan-done-slowed = Done at { $time } · shortfalls cost { $lost }
plan-in-a-game = About { $time } in a game, with walking
plan-nonstop = { $name } nonstop
plan-until = { $name } until { $time }
plan-waits = wait { $time }
plan-helps = help { $whom }
plan-pace = { $name }, one every { $time }
plan-unfinished = { $name }, unfinished
plan-shortfalls = Mana shortfalls
plan-shortfall = { $start }–{ $end } down to { $percent }% speed
plan-more-shortfalls = Then { $count } more. Short of mana for { $time } in all.
plan-mana = { $left } mana left · income { $income }/s
plan-over-sites = ⚠️ Sites needed: { $used }, but `sites` gives { $sites }.
plan-over-capacity = Starting mana above the monarch's capacity of { $capacity } is lost at once.
plan-finishes = { $builder } · done at
plan-starts = { $builder } · starts at
details-heading = Start and finish
idle-wait = { $builder } has a `wait` that delays nothing. Put it before one of that builder's jobs.
idle-help = { $builder } finds nothing to help { $whom } with. `help` joins the job that a builder is working on. To help put up a building, name the builder that makes it.
idle-rising = { $builder } stands idle for { $time } until { $whom } is finished. To help make it, write { $example }.
idle-rising-step = help { $maker }
idle-spare = { $builder } makes nothing. Give it jobs with a label, as in { $example }.
idle-unshared = { $builder } stands idle, because a plain step goes to one builder. To use them all, write { $example }.
idle-unshared-step = { $unit } x{ $count } shared
idle-postponed = { $builder } does its other steps first: a `nonstop` step always comes last.
idle-stuck = { $builder } helps { $whom } for ever, so its remaining steps never start. Put them before `help`, or end the other's work with `until`.
idle-orderless = { $unit }: a builder from `nonstop` or `until` takes no orders. To give it jobs, make it with a count.
idle-too-late = { $builder } is finished too late to make anything.

## A plan that runs to a time

timed-title = At { $time }: { $army } · income { $income }/s
timed-troops = { $count ->
        [0] no troops
        [one] { $count } troop
       *[other] { $count } troops
    }
timed-army = Army value: { $value } mana, which is cost and not strength
timed-first-troop = First troop: { $unit } at { $time }
timed-assumed = No time was given, so this runs to { $time }. Set another with `at`.
timed-column-troops = Troops
timed-column-army = Value
timed-not-started = Not started by { $time }: { $units }
timed-unspent = { $mana } mana unspent
timed-short = Short of mana for { $time }, first at { $from }
timed-runs-out = runs out at { $time }
timed-lasts = lasts past { $time }
timed-wasted = { $mana } wasted
timed-wasted-in-all = A full pool wastes { $mana } mana.
upkeep = Making { $units } nonstop takes { $mana } mana a second
upkeep-lodestones = { $spending }. { $count ->
        [0] That needs no lodestone
        [one] That needs { $count } lodestone
       *[other] That needs { $count } lodestones in all
    }.

## Advice and search

advice-heading = Advice
advice-chain = Better: { $build }, { $gain }.
optimum-most-proven = { $title } · proven best
optimum-most-found = { $title } · best found
advice-chain-long = { $count } changes, listed in Details: { $gain }.
advice-with-sites = { $gain } if you have { $count ->
        [1] a site
       *[other] { $count } sites
    }
advice-tip = { $change }: { $gain }.
advice-tip-shortfall = { $change }: { $gain }, though mana then runs short.
advice-spare = { $builder } stands idle. Share the queue
advice-share = Give every { $unit } one shared queue
advice-nonstop = { $factories } { $count ->
        [1] stands
       *[other] stand
    } idle from { $time }. Train { $troops } nonstop
advice-lodestones = Have { $builder } build { $count } more { $unit } { $place }, if you have { $count ->
        [1] the site
       *[other] the sites
    }
advice-factory = Have { $builder } make another { $unit } { $place }, and share the queue
advice-reorder = Have { $builder } make { $others ->
        [0] { $count ->
            [1] the { $unit }
           *[other] the { $count } { $unit }
        }
       *[other] { $count } { $unit }
    } { $place }
advice-help = { $builder } is idle from { $time }. Help { $whom }
advice-first = first
advice-before = before { $unit }
advice-before-wait = before waiting
advice-before-help = before helping
advice-last = last
advice-sooner = done { $time } sooner
advice-more-army = an army worth { $value } more by { $time }
advice-more = { $count } more { $unit }
advice-more-troops = { $troops } by { $time }
advice-enough = { $mana } starting mana avoids every shortfall.
advice-never-enough = Mana runs short even if you start with a full pool.
advice-skipped = This plan is too large to search for changes. Try fewer builders or an earlier time.
advice-after = later, after { $unit }
advice-with-others = along with the others
optimum-proven = Done at { $time } · proven fastest
optimum-found = Done at { $time } · best found
optimum-gain = { $gain } sooner than your plan ({ $own })
optimum-gain-troops = { $gain } more than your plan, which has { $own }
optimum-own-equal = Your plan is as good.
optimum-own-better = Your plan is better than any that the search found.
optimum-all-in = All-in: it builds no lodestone.
optimum-at-limit = A player may have no more of: { $unit }. Ask for that count to get them soonest.
optimum-sites = Sites used: { $used } of { $given }
optimum-alternative = { $label }: { $army } · income { $income }/s
optimum-richer = Greedier
optimum-balanced = Balanced
optimum-greedy = Greedy
optimum-best = Proven best among builds with at most one extra builder.
optimum-beyond = It beats every build with at most one extra builder. A better one may exist.
optimum-unfinished = The best found. A better build may exist.
optimum-space = The proof covers the goal and its shortest prerequisites, with lodestones on the given sites and up to one more builder: every order, every choice of who makes what and, if allowed, helping after a builder's own jobs.
optimum-nonstop = nonstop
against-any = army
against-wins = A win at { $time }: { $own } against his { $his }
against-wins-scaled = A win at { $time }: { $own }
against-unopposed = At { $time }: { $own }, and he has no troops
against-nothing = Nothing found wins at { $time } · nearest: { $own }
against-kept = You win the field and keep { $kept }.
against-starters = Beats { $beaten } of { $count } starter openings by { $time }.
against-no-anti-air = He has nothing that hits flyers.
against-ground = The best answer without flyers
against-his = Against his build
against-method = A plain opening was tuned for each troop that is ready in time, ships aside, and for pairs of the best. Small fights screened those, and matches judged the most promising. A better opening may exist, and so may a better reply.
against-wins-with = A win with { $troops }
against-side = { $side } against { $other }: { $answer }
against-all-sides = { $side } against any side: { $answer }
against-mix = a mix of { $count } openings
against-share = In { $games } of 10 games
against-and = { $first } and { $last }
against-lost = He wins the field and keeps { $kept }.
against-even = The fight in the field is even.
against-kills = You kill his monarch at { $time }.
against-killed = He kills your monarch at { $time }.
against-attack = { $aim ->
    [raid] Raid at { $time }.
   *[assault] Go for his monarch at { $time }.
    }
against-gain = His best reply found gains { $points ->
    [0] nothing
    [one] { $points } point of margin
   *[other] { $points } points of margin
    } on the openings known before it.
against-reply-wins = If he sees it coming: { $troops } beat it.
against-reply-even = If he sees it coming: { $troops } hold it even.
against-reply-loses = It wins even if he sees it coming. His best: { $troops }.
against-reply-none = It wins even if he sees it coming.
against-reply-unknown = His best reply was too much work to find.
against-untried = Too much work to try: { $units }. Name them in `goal` to try them.
against-cut = The search ran out before it had played all promising openings.
against-so-far = Best so far: { $build }
against-his-reply = Against his best reply
against-method-side = The players took turns to find the best reply to the other’s best mix of openings. A margin is the share of its army that the winner keeps, and a dead monarch counts as 100 points.
rank-tier = Tier { $tier }
rank-method = Each tier holds its own against the best mix of those below it.
rank-left-out = Left out, as of another mod or balance, or unplayable: { $names }
rank-picture = Who beats whom at { $time }
rank-alt = { $verdict }. A table of each build against each other.
rank-beats = Row beats column
rank-even = Even
rank-loses = Row loses
rank-bad-time = { $word } is not a time
rank-bad-time-hint = Write `5:00` or `5 min`, up to 60:00.
rank-too-many = That is { $count } builds, and up to { $most } can be ranked
rank-too-many-hint = Choose some in `names`, with commas between them.
rank-too-few = Ranking takes two builds of one mod and balance
rank-too-few-hint = Add some with `/builds save`, or give starter openings in `names`, such as `taros rush, zhon rush`.
rank-by-matches = Wins–losses in simulated matches, { $squares } squares apart.
rank-by-fights = Wins–losses in simulated fights between the finished troops.
rank-leader = Most wins so far: { $name }
redirect-title = These are units of Total Annihilation: Kingdoms
redirect-hint =
    `/duel` fights two armies.
    `/unit` with `side` finds what beats a unit.
    `/optimize` with `against` finds the answer to a build.

## A comparison

compare-sooner = { $count ->
        [1] { $winners } finishes { $lead } sooner
       *[other] { $winners } finish { $lead } sooner
    }
compare-tie = All done at { $time }
compare-done = done at { $time } · no shortfall
compare-done-slowed = done at { $time } · shortfalls cost { $lost }
compare-in-a-game = ⚠️ At the game's pace: { $verdict }.
compare-usual = The usual settings
race-result = { $army } ({ $mana } mana) · income { $income }/s
compare-moment = At { $time }, the first finish
compare-army = Army value
compare-income = Income
compare-mana = Mana
compare-more-income = { $build } ends with { $income }/s more income
compare-more-mana = { $build } has { $mana } more mana left
race-leads = { $leader } leads by cost at { $time } · ahead since { $since }
race-margin = Its army is { $margin } mana ahead.
race-wins-since = { $winner } wins the fight at { $time }, and has since { $since }
race-wins-all = { $winner } beats every other at { $time }
race-close = The fight at { $time } is close
race-draw = The fight at { $time } is a draw
race-no-winner = No build beats all at { $time } · { $best } does best
race-ranked = Ranked by simulated fights.
race-kept = { $winner } wins { $wins } of { $runs } simulated fights and keeps { $kept } of its army.
race-split = Of { $runs } simulated fights, { $a } wins { $a_wins } and { $b } { $b_wins }.
race-unopposed = { $loser } has no troops by then.
race-no-anti-air = { $builds } { $count ->
    [one] has
   *[other] have
    } nothing that hits flyers.
race-beats = Beats { $letters }
race-even-with = Even with { $letters }
race-scaled = The armies were too large to fight whole, so both sides were scaled down alike.
race-two-balances = Builds of two balances cannot fight, so cost decides.
race-no-figures = The mod leaves out a troop's figures for a fight, so cost decides.
race-method = The fight is that of `/duel` between the finished troops, without monarchs, builders or towers.
race-worst = By cost, at worst { $leader } was { $gap } mana behind { $other }, at { $time }.
race-never-behind = By cost, { $leader } was never behind.
race-tie = A tie at { $time }: { $letters }
race-level = Each of these armies is worth { $value } mana.
race-no-troops = No build has troops at { $time }
race-last-finish = The armies are compared when the last build ends. Set another time with `at`.
race-armies = Army value, in mana
race-undisturbed = The field fight, with no attacks

## Charts

chart-time = min:s
chart-army = Army value, mana
chart-jobs = Jobs finished
chart-mana = Mana
chart-pool = In the pool
chart-capacity = Capacity
chart-rate = Mana per second
chart-income = Income
chart-spending = Spending, smoothed
chart-income-rate = Income, mana per second
chart-shortfall = Shortfall
chart-helping = Helping
chart-waiting = Waiting
chart-walking = Walking
chart-pad = Doors and pad
chart-other = Other units
chart-overtakes = { $letter } overtakes at { $time }
chart-leads = { $letter } leads from { $time }
chart-wins-from = { $letter } wins from { $time }
chart-margin = The fight: who wins, and the share of his army left
chart-plan-alt = { $verdict }. { $armies ->
        [0] Mana
       *[other] Army value, mana
    }, income and spending over time with { $shortfalls ->
        [0] no shortfall
        [one] one shortfall shaded
       *[other] { $shortfalls } shortfalls shaded
    }, above the builders' jobs.
chart-compare-alt = { $verdict }. Each build's { $armies ->
        [0] finished jobs
       *[other] army value
    } and income over time.
chart-leaves = { $letter } leaves at { $time }
chart-fighting = Fighting

## A unit

unit-cost = Cost: { $mana } mana
unit-time = Time: { $ticks ->
        [one] { $ticks } tick
       *[other] { $ticks } ticks
    } ({ $time })
unit-time-over = Time: over 12 hours
unit-over = over 12 hours
unit-drain = Takes { $mana } mana a second
unit-income = Income: { $mana } a second
unit-storage = Storage: { $mana }
unit-unique = One for each player
unit-limit = At most { $most } for each player
unit-pays-back-late = Rated { $rating }: over 12 hours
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
unit-other-sides = The name also fits a unit of: { $sides }. Choose with `side`.
unit-field = In the field
unit-equal-cost = At equal cost (an estimate)
unit-beats = Beats: { $units }
unit-loses = Loses to: { $units }
unit-and-more = { $units } and { $count } more
unit-rivals-cut = The dearest troops were not tried.
counters-title = { $side } against { $unit }: { $best } do best
counters-line = { $units } { $count ->
    [one] beats
   *[other] beat
    } { $enemies }
counters-safe = { $line } unharmed
counters-first = { $line } · first at { $time }
counters-more = and { $count } more
counters-estimate = Estimates, from simulated fights.
counters-method = These troops and towers win at equal cost, in armies of about 8,000 mana without scouts. If none does, the nearest is given, with the number that it takes. Those that need the least mana come first. Each time is from a short search; `/optimize` gives the opening.
counters-none = { $side } has nothing that clearly beats { $unit } at equal cost
counters-none-hint = `/duel` says how many it would take.
counters-unmatched = { $unit } is not matched by cost
counters-unmatched-hint = It is unarmed or one of a kind. `/duel` fights it, and `/unit` without `side` shows its figures.
unit-upkeep = Kept busy on troops, it takes { $mana } mana a second: the income of { $lodestones } lodestones.
unit-best-counters = Best counters (an estimate)
unit-dearer-counter = { $side }: { $unit }, at a higher cost
unit-needs-water = { $unit } (needs water)
body-hit-points = Hit points: { $points }
body-sight = Sight: { $sight } pixels
body-speed = Speed: { $speed } pixels a tick, or a map square in about { $time }
body-hit = { $rate } damage a second ({ $damage } every { $reload } s)
body-spell-hit = { $damage } damage
body-repeating = { $damage } damage again and again over an area
body-death = When it dies: a blast of { $damage } damage
body-melee = melee
body-range = range { $range } pixels
body-no-air = cannot hit flyers
body-spell = { $mana } own mana, first ready after { $time }
body-unknown = The mod gives no usable figures for its fights.
body-weapon = Weapon
body-switches = It uses one weapon at a time.
body-hits = { $damage } damage { $count } times
body-splash = splash { $radius } pixels
body-factor = ×{ $factor } against { $kinds }
effect-paralyse = paralyses
effect-capture = takes control
effect-stone = turns to stone
effect-freeze = freezes

## Fights and raids

duel-wins = { $letter } wins { $wins } of { $runs } simulated fights
duel-method = An estimate. The armies start beyond each other’s range on an open field, with full personal mana. Each player charges, holds or kites, whichever is best for him, scouts with unarmed units, and saves mana for his best spell. Nobody focuses fire. Times count from the first blow. Not checked in a running game.
duel-close = Close: A wins { $a } and B { $b } of { $runs } simulated fights
duel-draw = Drawn in { $draws } of { $runs } simulated fights
duel-scouts = Scouts: { $who }
duel-keeps = { $letter } typically ends with { $units } after { $time }.
duel-keeps-captives = { $letter } typically ends with only captured units, after { $time }.
duel-all-dead = Both sides die.
duel-out-of-time = Both are still standing after five minutes.
duel-stalemate = Neither can hurt what is left of the other.
duel-no-verdict = No verdict
duel-army = { $army } · { $mana } mana
duel-hits = Hits to kill, about: { $parts }.
duel-needs = { $unit } needs { $hits }
duel-no-healing = Left out: healing others ({ $units }).
duel-storms = How often a storm or a quake hits is assumed ({ $units }).
duel-no-shore = Ships and ground troops share one field here, with no shore.
duel-incomplete = Sight, splash and shot speed are assumed for: { $units }. Upload the mod again to use its own.
reason-splash = Splash did { $share } of { $letter }'s damage.
reason-deaths = Blasts of dying units did { $share } of { $letter }'s damage.
reason-main-unit = { $unit } did { $share } of { $letter }'s damage.
reason-friendly-fire = { $letter } took { $share } of its damage from its own side.
reason-never-struck = { $share } of { $letter }'s units never got to strike.
reason-no-strike = { $letter } never got to strike.
reason-misses = { $share } of { $letter }'s shots missed.
reason-short-sight = { $letter } could shoot at { $range } pixels, but saw nobody until { $distance }.
reason-spell = { $spell } did { $share } of { $letter }'s damage.
film-alt = An animation of one typical fight. { $verdict }.
film-caption = { $time } · A has { $a } · B has { $b } · one typical fight, with health bars
film-others = others
film-match-alt = An animation of the match, with both bases. { $verdict }.
film-match-caption = { $time } · quiet minutes are sped up, and the way is shortened
film-last-fight = { $time } · the troops that are left fight in the field
scouts-none = none
scouts-a = A
scouts-b = B
scouts-both = both
duel-veteran = As a top veteran, against a new unit
duel-unarmed = { $letter } has no weapon.
duel-cannot-hit = { $letter } cannot hit: { $units }.
duel-turn = { $letter } needs { $units } to win.
duel-scout-turns = With a scout, { $letter } wins.
duel-kept = { $letter } keeps { $share } of its army on average, counting damage.
duel-unknown = The mod gives no usable figures for the fights of: { $units }.
duel-paralysis = Paralysis is assumed to last 5 s ({ $units }).
duel-by-kiting = { $winner } wins only if the { $units } keep their distance.
duel-by-holding = { $winner } wins only by holding its ground, with its army together.
duel-falls = { $letter } destroys { $units } in about { $time }.
duel-still-stands = Some of { $letter } is still standing after { $time }.
raid-heading = Attack · distance in squares: { $squares }
raid-first = The first to reach the enemy: { $unit } at { $time }
raid-about = { $count ->
    [one] The troop
   *[other] All { $count } troops
    } can reach the enemy by about { $time }
raid-no-troops = No troops to send
raid-walk = An estimate: they leave when the last is finished, and walk straight at the slowest one's speed.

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
mistake-namesakes = Several units are called { $word }
mistake-namesakes-hint = Write the id of the one you mean: { $ids }.
mistake-namesake = { $id } ({ $cost } mana)
mistake-not-in-balance = This balance has no { $unit }
mistake-not-in-balance-hint = The mod has it only in the other one. Choose that with `balance`.
mistake-no-such-side-hint = The sides are { $sides }. For a mod's side, choose the mod too.
allowed-side = A side is aramon, taros, veruna, zhon, creon, or one from a mod.
allowed-mod = Give a mod's name, or `none`.
mistake-two-mods = The inputs name different mods
mistake-two-mods-hint = One game has one mod. Give `mod` once.
mistake-never-ends = This build never ends
mistake-never-ends-hint = The mana runs out, and no income is left to finish the work. Build something that earns first.
mistake-over-limit = A player may have at most { $most } of: { $unit }
mistake-over-limit-hint = Lower the count, or stop making them earlier.
mistake-vague = { $word } needs to be a count
mistake-vague-hint = Say how many, as in `swordsman x10`.
mistake-menu = At that point this build can make: { $names }. For a step that never ends, add `nonstop`.
mistake-nth-or-count = Does { $word } say which one, or how many?
mistake-nth-or-count-hint = For two more, write `barracks x2`. For a second one with jobs of its own, write `barracks / barracks 2: archer`.
mistake-new-or-same = Is { $word } one more to build, or the one that does the work?
mistake-new-or-same-hint = A colon gives it the jobs, as in `barracks: archer`. To build one more, write `barracks x1, archer`.
mistake-mana-or-lodestones = Is that starting mana, or lodestones?
mistake-mana-or-lodestones-hint = Write `lodestone x3` for lodestones, or `mana:3` to start with that little mana.
mistake-rating = { $word } is not a site's rating
allowed-site = A site is rated from 0 to 10, and 0 means off the site. Most are rated 1, 1.5 or 2.
mistake-needs-no-site = { $unit } needs no sacred site
mistake-needs-no-site-hint = Only lodestones take a rating. Remove it here.
mistake-time = How long is the wait?
mistake-time-hint = Write `wait 5s` or `wait 0:20`.
mistake-which-step = Which step is { $word } for?
mistake-mode-hint = Put it right after one step, with a comma before the next: `barracks, swordsman nonstop`.
mistake-bad-mode = { $word } does not fit this step
mistake-bad-mode-hint = Use only one of `nonstop`, `until`, `each` and `shared`, on jobs that one type of builder can make, and not on `wait` or `help`. For a fixed number, give just a count.
mistake-until-when = Until when?
mistake-until-when-hint = Give a time from 0:01 to 60:00, as in `swordsman until 3:00`.
mistake-loose-time = Is { $word } the time that you ask about?
mistake-loose-time-hint = To see what you have at 3:00, write `at:3:00`. To stop an endless step then, write `until 3:00`. Otherwise remove it.
mistake-switch = Does { $word } replace the endless step before it?
mistake-switch-hint = To switch, write `swordsman until 3:00 / archer nonstop`. To make both in turn, write `(swordsman, archer) nonstop`.
mistake-not-nth = { $word } does not fit the count so far
mistake-not-nth-hint = The build has { $count } of them before it. Write a count, as in `barracks x2`.
mistake-unshared = The builds differ in `{ $option }`
mistake-unshared-hint = Builds that are compared share their time, pace and spread. Give it once.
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
mistake-foreign-option-hint = Only `/optimize` takes `income`. An army takes `side`, `balance` and `mod`.
allowed-spread = A spread is from 0 to { $most } of the map's squares, as in `spread:1.5`.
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
mistake-deadlock-hint = { $builders }: a helper stays until the other builder has finished all its jobs, and here none of them can. Move or remove a `help`.
mistake-building-helps = A building cannot help
mistake-building-helps-hint = { $unit } does not walk. Leave the helping to the monarch or a walking builder.
mistake-helps-itself = A builder cannot help itself
mistake-helps-itself-hint = Name another builder for { $unit } to help.
mistake-not-an-army = An army lists only units and counts
mistake-not-an-army-hint = Write, say, `8 swordsmen, 4 archers`.
mistake-army-too-large = An army may have { $most } units
mistake-army-too-large-hint = Scale both armies down alike.
mistake-too-dear = { $word } buys none
mistake-too-dear-hint = One { $unit } costs { $mana } mana.
mistake-no-price-hint = { $unit } has no price. Give a count.
mistake-not-two-armies = A duel takes two armies
mistake-not-two-armies-hint = Put one in each field, or write `8 swordsmen vs 8 archers`.
mistake-count-against = Against a build, a goal names only troops
mistake-count-against-hint = Write `archers, swordsmen` to choose among them, or `(swordsman x2, archer) nonstop` for that mix. Counts and `income` are for a goal without an opponent.
mistake-distance-needs-against = `distance` needs an opponent
mistake-distance-needs-against-hint = Give his build in `against`, or leave `distance` out.
mistake-no-troop-in-time = No troop can be ready by then
mistake-no-troop-in-time-hint = Ask about a later time with `at`.
mistake-one-opponent = `against` takes one build or one side
mistake-no-goal = What should the opening do?
mistake-no-goal-hint = Give a goal such as `knight x3`, `archer nonstop` or `army`, or the opponent's build in `against`.
mistake-no-fight-figures = The mod leaves out the figures that these troops' fights need
mistake-two-balances = The two armies name different balances
mistake-two-balances-hint = One fight has one balance. Set it with `balance`.
mistake-not-one-unit = Name one unit
mistake-not-one-unit-hint = For example `barracks`. For a whole build, use `/plan`.
mistake-not-a-goal = A goal lists only the units to have
mistake-not-a-goal-hint = The search chooses builders, waiting, helping and sites. Write, say, `swordsman x10, archer x5`, and put ratings in `sites`.
mistake-too-little-income = These sites give an income of { $most } at most
mistake-too-little-income-hint = That is with ordinary lodestones. Raise `sites`, lower `income`, or put stronger lodestones in the goal.
mistake-not-a-troop = In a goal, `nonstop` is only for troops: { $unit }
mistake-not-a-troop-hint = Give it a count. The search adds builders and lodestones by itself.
mistake-at-needs-nonstop = A goal with a time needs `nonstop`
mistake-at-needs-nonstop-hint = For the most by then, write `swordsman nonstop at:3:00`. For the fastest way to a count, leave out `at`.
mistake-too-late = I found no build that has all this in time
mistake-too-late-hint = The soonest that I found is { $time }, with one round of the nonstop troops. Give a later `at`.
mistake-too-many-troops = The search goes up to { $most } troops
mistake-too-many-troops-hint = There would be more by then. Give an earlier `at`, or fewer sites.
mistake-too-few-sites = Too few sites: { $needed } needed, { $given } given
mistake-too-few-sites-hint = Every lodestone stands on a site. Raise `sites`.
mistake-too-many-builds = At most { $most } builds can be compared
mistake-one-or-two = Is { $word } one unit or two?
mistake-one-or-two-hint = I know no unit of that name. Put a comma between two units.
mistake-or-what = Which builds does { $word } compare?
mistake-or-what-hint = Write both builds in full, with `vs` between them.
allowed-distance = A distance is from 0 to { $most } of the map's squares, as in `distance:10`.
allowed-mana = Starting mana is a whole number from 0 to { $most }.
allowed-sites = Give a count up to 50, as in `sites:4`, or ratings, as in `sites:@2, @1.5 x2`.
allowed-income = Income is a whole number of mana a second, from 0 to { $most }.
allowed-helping = Write `helping:yes` or `helping:no`.

## Mods

mod-sides = Sides: { $sides }
mod-by-balance = { $standard } (Crusades: { $crusades })
mod-gaps = Defaulted or dropped
mod-footnote = The figures are read from the mod's files. Scripts and launcher settings are not.
remark-added = Units added
remark-changed = Units changed
remark-removed = Units removed
remark-menu-entries = Menu entries added
remark-own-sides = New, or with a new monarch
remark-default-time = No build time, so 100
remark-default-cost = No cost, so the build time
remark-default-workertime = No work rate, so 1
remark-no-fight-figures = No figures for fights
remark-unknown-builder = Menu entries of an unknown builder
remark-unknown-product = Menu entries for an unknown unit
remark-not-a-builder = Menu entries of a unit that cannot build
remark-leaderless = Sides whose monarch is missing or builds nothing
remark-unreached = Units that no side can build
remark-left-out = Left out, as the game would not read them
remark-used-copies = Of copies that differ, the game's rule takes
remark-beaten-copies = Copies that lose to those
mod-installer = This is an installer
mod-installer-hint = Run or unpack it, then zip its .hpi or .ufo with its .side.txt.
mod-other-archive = This is a { $kind } archive
mod-unpack-hint = Unpack it, then make a plain zip of its .hpi or .ufo with its .side.txt.
mod-not-an-archive = This is not a zip, .hpi or .ufo
mod-contents-hint = A mod is an .hpi or .ufo, or a zip that holds those or the folders `units` and `canbuild`. An installer or archive inside a zip has to be unpacked first.
mod-first-game = This archive is for the first Total Annihilation
mod-first-game-hint = Only mods for Kingdoms can be read.
mod-encrypted = The zip has a password
mod-compression = The zip is compressed in a way that I cannot read
mod-damaged = The archive is damaged
mod-damaged-file = { $file } is damaged
mod-damaged-hint = Download the mod again, and use the whole file.
mod-figure = `{ $key }` in { $file } is out of range
mod-figure-hint = A figure must be within 10 million of 0. Correct that file or leave it out.
mod-long-id = The id { $id } is too long
mod-long-id-hint = A unit's file name may have 32 characters. Rename it or leave it out.
mod-empty = Nothing in it changes the game's units, menus or sides
mod-twice = The mod has two different copies of a file
mod-twice-hint = { $first } and { $second } cannot both be installed. Keep only the one that you play with.
mod-broken = { $file } is broken at line { $line }
mod-broken-hint = A unit's file is text, with `[UNITINFO]` and then `{"{"}`. Correct that file or leave it out.
mod-left-out = The game would not read { $file } where it is
mod-trim-hint = No known mod comes near that. Use one mod at a time, with only its own files.
mod-over-archives = It holds more than { $most } archives
mod-over-unzipped = It unpacks to more than { $most } MiB
mod-over-entries = It holds more than { $most } files and folders
mod-over-directory = Its list of files is larger than { $most } MiB
mod-over-text = A unit, menu or side file is larger than { $most } KiB
mod-over-texts = Its unit, menu and side files are larger than { $most } MiB in all
mod-over-units = It has more than { $most } units
mod-over-sides = It has more than { $most } sides
mod-over-menu = A menu has more than { $most } entries
mod-over-depth = It is nested more than { $most } deep

## Help

help-summary =
    `/plan build:magnetite x3 / barracks`
    Type a list of jobs, and get each one's finish and every mana shortfall. A manager sets the server's starting mana with `/settings`.
    `/plan` `/compare` `/optimize` `/unit` `/duel`
help =
    `/plan build:magnetite x3 / barracks`
    Type a list of jobs, and get each one's finish and every mana shortfall. Steps go to whoever can build them.
    Add `mana:1000` to start with less. A manager sets the server's starting mana with `/settings`.
    Which order is better?
    `/compare a:magnetite x3 / barracks b:barracks / magnetite x3`
    What do you have at 3:00?
    `/plan build:barracks / lodestone x3 / swordsman nonstop at:3:00`
    `swordsman nonstop` for ever
    `swordsman until 2:00` then move on
    `archer x5 each` in every Barracks
    `archer x10 shared` one queue for all
help-openings = Openings: { $side }
help-opening = `{ $name }` for a fight at { $time }
help-rush = Rush
help-standard = Standard
help-economic = Economic
help-race = Race the three
help-chosen = The openings were chosen by simulated matches between plain openings of all sides, at the game's default settings and pace. No player has vouched for them.
help-more-title = More
help-more =
    `lodestone@1.5` a site's rating
    `(swordsman, archer) x3` a repeat
    `barracks 2: archer` who builds it
    `wait 5s` or `help barracks`
    `/optimize goal:knight x3 sites:4`
    `/optimize goal:archer nonstop at:2:00`
    `/optimize against:taros rush`
    `distance:5` a nearer enemy
    `/duel a:8 swordsmen b:8 archers`
    `/unit name:barracks` one unit
    `/unit name:taros` a whole side
    `/mod` keeps a server's mods.
    `/builds` keeps a server's openings.
    For a build in chat: the message's menu → Apps → Plan this.
help-first = Run magnetite x3 / barracks
help-first-build = magnetite x3 / barracks

## Commands, options and buttons

button-advice-reorder = Run the better order
button-advice-lodestones = Run with more lodestones
button-advice-factory = Run with another factory
button-advice-shared = Run with a shared queue
button-advice-nonstop = Run nonstop
button-advice-help = Run with helping
button-advice-chain = Run the better build
button-game-pace = At the game's pace
button-optimize = Optimize
button-race = Race them
button-versus = Compare with his
button-reply = See his reply
field-build = Build
field-a = Build A
field-b = Build B
field-c = Build C
field-d = Build D
field-e = Build E
field-duel-a = Army A
field-duel-b = Army B
field-goal = Goal
field-against = His build or his side
field-name = Unit
field-optimize-b = The build to compare it with
settings-over-capacity = ⚠️ A monarch holds { $capacity } mana. Anything above that is lost at once.
setting-mana = Starting mana
setting-side = Side
setting-balance = Balance
setting-mod = Mod
setting-site = Site rating
setting-walk = Walk, in seconds
setting-rollout = Rollout, in seconds
setting-distance = Distance, in squares
setting-pace = Pace
setting-spread = Squares between sites
setting-sites = Sites within reach
setting-helping = Helping
setting-at = Time for nonstop builds
unset-pace = the guide's for a plain list, otherwise the game's
unset-walk = by the pace
unset-rollout = by the pace
unset-distance = 7 in a match
about-pace = guide has no pauses; game adds walking and doors. A plain list defaults to guide
about-spread = The map's squares between sacred sites, which sets the walking. 1 is assumed
about-settings-at = The time that a nonstop build runs to when none is given, such as 4:00
about-plan = Finish times and mana shortfalls of a Kingdoms build, exact to the tick
about-compare = Play two to five Kingdoms builds against each other: who wins, and by which attack
about-optimize = Find the Kingdoms opening that beats a build, has the most troops, or is fastest to a count
about-against = The opponent's build, its name or his side, such as: taros rush. The goal may then be left out
about-builds-rank = Play saved builds or starter openings against each other, and list them in tiers
about-builds-at = The time of the fights, such as 5:00
about-builds-names = Up to 32 saved builds or starter openings, with commas between them. All saved ones unless you say
about-unit = A Kingdoms unit's cost, time, weapons and builders, and what it beats
about-duel = Who wins a fight between two Kingdoms units or armies, and why
about-duel-a = An army, such as 8 swordsmen or 2000 mana of archers, or both with vs between them
about-scouts = Who sees the whole field. By default each unit has only its own sight
about-duel-b = Its enemy, of any side, such as: 6 archers, 2 horsemen
about-distance = The map's squares between the bases. 7 in a match unless set; 0 leaves attacks out
about-attack = Play the match even where the distance is 0
about-build = What to build, such as: lodestone x3 / barracks / archer x5
about-a = The first build, or a saved name
about-b = The second build, or a saved name
about-c = A third build
about-d = A fourth build
about-e = A fifth build
about-goal = What to have, such as: swordsman nonstop, or: swordsman x10, archer x5
about-unit-name = A unit, or a side for all its units, in English or Ukrainian
about-unit-side = Its side, or another to see what that has against it. With no name, lists the side's units
about-mana = Starting mana. The game gives all that the monarch holds: 5,000 without a mod
about-side = The side, where the units' names leave it open
about-mod = One of this server's mods, or none for the game as it was sold
about-balance = The standard or the Crusades balance
about-site = The site's rating for lodestones that name none; 0 is off the site
about-sites = Sacred sites within reach: a count, or ratings such as @2, @1.5 x2. A search assumes 3
about-income = The least income to end with, in mana a second
about-helping = Whether builders may help each other. They may unless you say
about-optimize-at = For a nonstop goal: the time to have the most troops by. 5:00 unless you say
about-walk = Seconds to reach each building or helped builder, in place of the pace's walking
about-at = The game time to report on, such as 3:00. A nonstop build runs to 5:00 unless you say
about-rollout = Seconds between two units of one builder, in place of the pace's doors and pad

menu-plan = Plan this
match-even = An even match at { $time }
match-holds-off = { $winner } holds off the attack and wins at { $time }
match-by-raid = { $winner } wins: a raid at { $time }
match-by-assault = { $winner } wins: an assault at { $time }
match-raids = { $time } { $build } raids with { $army }
match-assaults = { $time } { $build } goes for the monarch with { $army }
match-both-leave = { $time } both attack, and meet at { $meeting }
match-losses = { $time } { $build } has destroyed { $destroyed }, and lost { $lost }
match-nothing = nothing
match-units = { $count } units
match-late = { $build }'s { $unit } is { $time } late
match-never-built = { $build }'s { $unit } is not finished in time
match-monarch-dies = { $time } { $build }'s { $monarch } dies
match-field-won = { $time } { $winner } wins the field and keeps { $kept }
match-field-even = { $time } the fight in the field is even
match-left-alone = Left alone, { $winner } would win from { $time }.
match-quiet = No attack pays for either.
match-upset = At a distance of { $squares }, { $winner } wins.
match-distance = Distance { $squares } · an estimate
match-distance-assumed = { $squares } squares apart (assumed) · an estimate
match-cut = Some late attacks were too much work to try.
match-ranked = Ranked by simulated matches.
match-method = In a match both builds run tick by tick, and each player may attack once with all his troops: a raid on lodestones and builders, or an assault on the monarch. He attacks where that ends better for him than waiting. The defender rebuilds what he loses. The match ends when a monarch dies, or else with a fight between the troops that are left.
match-by-field = { $winner } wins the fight at { $time }
