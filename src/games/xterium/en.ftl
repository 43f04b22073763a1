## A battle

choice-attacker = Attacker
choice-defender = Defender
battle-attacker-wins = The attacker wins { $chance } of runs
battle-defender-wins = The defender wins { $chance } of runs
battle-draw = A draw in { $chance } of runs
battle-close = Too close to call · { $outcome }
battle-fails = The attack fails in { $chance } of runs
battle-outcome-win = Win { $chance }
battle-outcome-draw = Draw { $chance }
battle-outcome-loss = Loss { $chance }
battle-odds = Win { $wins } · draw { $draws } · loss { $losses } · { $runs }
battle-runs = { $runs } { $count ->
        [one] run
       *[other] runs
    }
battle-flips = ⚠️ If nothing bounces: { $verdict }.
battle-loses = { $side } loses { $share }
battle-after-repair = { $losses }, or { $share } after repair
battle-bonus = Bonuses: { $bonus }
battle-unit-lost = { $unit } ×{ $count }: { $lost } lost
battle-mostly = mostly { $amount }
battle-cost = In resources: { $cost }
battle-metal = { $amount } metal
battle-crystal = { $amount } crystal
battle-deuterium = { $amount } deuterium
battle-repair = That is before repair, which brings back { $share } of the defence.
battle-debris = Debris: { $amount }
battle-recyclers = To collect it: { $recyclers }
battle-moon = Chance of a moon: { $chance }, of { $most } at most. Each 1% takes this much debris: { $divisor }.
battle-flips-no-research = ⚠️ This hangs on your research. With none: { $verdict }.
battle-flips-more-research = ⚠️ This hangs on your research. With twice these bonuses: { $verdict }.
battle-title-bounce = { $title }, if the guessed bounce share is right
tech-attack = attack
tech-shield = shield
tech-armour = armour
tech-laser = laser
tech-ion = ion
tech-plasma = plasma
tech-gravity = gravity
battle-research = Research levels, by an assumed curve: { $bonus }.
battle-equal-research = The attacker's bonuses that are not given are assumed equal to the defender's research. Give them as `attacker_attack` and so on, or in the fleet as `weapons level 20`.
battle-no-research = No research is shown, so the defender has no bonuses. Give them as `defender_attack` and so on.
battle-either = { $first } or { $second }
battle-group = { $unit } ×{ $count }
battle-undefended = Nothing to fight
battle-undefended-loot = Nothing to fight · loot { $loot }
battle-last-wave = Wave { $wave }: { $verdict }
battle-waves = Each wave is what is left of the fleet. Between waves, { $share } of the fallen defence is repaired.
battle-wave = Wave
battle-column-left = Fleet
battle-tables = An estimate: the holds and the order of loading are a clone's.
profit = Profit: { $profit }
profit-sum = Loot { $loot } + debris { $debris } − losses { $lost }
profit-without-loot = Debris { $debris } − losses { $lost }. No resources are known, so no loot is counted.
profit-no-resources = For the loot, paste the report or give `metal`, `crystal` and `deuterium`.
profit-left-behind = ⚠️ The holds are too small: { $amount } stays behind.
profit-cargo = A win may take { $all }, which is { $share }. That needs { $holds } of cargo space
profit-loot = Loot: { $amount }
profit-planet = On the planet: { $resources }
profit-loading = Loading gives metal only a part of the holds, so they may need to be larger than the loot.
battle-and-more = { $list } and { $count } more
battle-skipped = ⚠️ Left out, as I could not read them: { $entries }.
battle-title-skipped = { $title }, with { $count } { $count ->
        [one] entry
       *[other] entries
    } left out
battle-title-no-defence = { $title }, but the report does not show the defence
battle-no-defence = ⚠️ The planet may have defenders that the probes did not see.
battle-missiles = Missiles take no part in this battle, so I skipped them.
battle-satellites = Solar satellites cannot be sent, so I skipped them.
battle-estimate = An estimate
battle-method = The game's formulas are not public. Our runs vary the damage, so chances and 5–95% ranges show how sure we are.
battle-research-assumed = The attacker's research is assumed equal.
battle-rest-assumed = The attacker's other bonuses are assumed equal.
profit-transports = All of it takes { $ships }.
profit-shot-down = ⚠️ The carriers are shot down, so { $amount } stays behind. Send more warships with them.
profit-recyclers = The debris takes { $ships }.
battle-bounce = Shots bounce below this share of a shield: { $share }.

## Why

why = Why
why-nothing = No shot bounced, and neither rapid fire nor healing shields mattered much.
why-unarmed = The attacker has no weapons, so he cannot win while any defender stands.
why-bounce = { $side }: shots of { $shooters } bounce off { $targets }.
why-bounce-more = { $side }: some shots of { $shooters } bounce too.
why-rapid-fire = { $side }: rapid fire of { $shooter } at { $target } (×{ $value }) makes { $share } of the kills.
why-healed = { $side }: shields of { $units } heal faster than they are hit.
why-research = { $side }: higher research decides it. With equal bonuses it would not win.

## How many

battle-enough = It takes { $multiple }× this fleet to win { $sure }% of runs
battle-never = No size of this fleet wins { $sure }% of runs
battle-unarmed = None of its ships has a weapon.
battle-immune = Every shot that it has bounces off { $units }. Bring heavier guns.
battle-outmatched = Even a trillion of its main type, which is the limit, is too few.
battle-see-counter = `/counter` may find other ships that cost less.
battle-as-typed = Here is the battle as you typed it:

## Two attackers

battle-likelier = { $letter } wins more often: { $best } against { $other }
battle-cheaper = About equal chances, but { $letter } ends { $gain } better off
battle-even = A and B come out even
battle-row-wins = Wins
battle-row-draws = Draws
battle-row-cost = Fleet cost
battle-row-lost = Lost
battle-row-destroyed = Destroyed
battle-row-debris = Debris
battle-row-loot = Loot
battle-row-profit = Profit

## What to bring

counter-bring = Bring { $fleet } for { $cost }
counter-add = Add { $fleet } for { $cost }
counter-types = these { $count } types
counter-send = Send { $fleet }
counter-enough = Your fleet already wins
counter-least = { $share } of it would do: { $fleet }
counter-none = I found no fleet that wins { $sure }% of runs
counter-none-of-yours = No fleet of your ships wins { $sure }% of runs
counter-none-of-yours-hint = Give your ships as `with`, and `from:any`, to see what to add.
counter-none-hint = A trillion of each type, which is the limit, is too few. Check the bonuses.
counter-none-immune = Every ship's shots bounce off { $units }.
counter-least-attack = It takes an attack bonus of { $percent }% to get through.
counter-figures = Wins { $wins } · profit { $profit }
counter-loss = ⚠️ The raid loses money.
counter-figures-no-loot = Wins { $wins } · profit before loot { $profit }
counter-other = { $number }. { $aim }: { $fleet } for { $cost }
counter-earns = { $line } · profit { $profit }
counter-pierces = Its shots are heavy enough for { $units }, where yours bounce.
counter-rapid-fire = { $shooter } has rapid fire at { $target } (×{ $value }).
counter-bounce = Shots of { $units } bounce off.
counter-firepower = Its shots get through, and it has enough of them.
counter-carries = It only has to carry the loot.
counter-safe = To be safe, take { $more }% more.
counter-safe-in-full = Safe size: { $fleet }
counter-needs-bounce = It fails if nothing bounces.
counter-needs-research = It hangs on the assumed research.
counter-method = The best found that win { $sure }% of runs. Fodder draws fire because we assume that every ship is as likely a target as any other. A second engine needed up to { $more }% more, which the safe size allows for.
counter-needs-fodder = It rests on our guess that fodder draws fire.
aim-profit = Most profit
aim-cheapest = Cheapest
aim-no-fodder = No fodder
aim-hold = Cheapest
aim-deter = To make the raid lose money
aim-hold-without-bounce = Safe
defend-build = To hold, build { $fleet } for { $cost }
defend-enough = Your defence already holds
defend-none = I found no defence that holds
defend-as-it-is = what stands is enough
defend-figures = He wins { $wins } · his profit { $profit } · you lose { $lost } after repair
defend-no-resources = Give `metal`, `crystal` and `deuterium` to see what makes the raid lose money.
defend-method = The cheapest found against which he wins at most { $most }% of runs. A draw holds, since it gives no loot. A planet is assumed to have at most one of each dome, and one platform.
defend-margin = It also holds against 20% more ships with 3 more levels, even if nothing bounces.
defend-no-margin = A slightly larger fleet may break it.
defend-dear = ⚠️ That is more than the { $stake } at stake.
defend-none-pays = ⚠️ No defence pays for this raid, with { $stake } at stake. Move your fleet and resources away instead.
defend-move-away = Move your fleet and resources away before he arrives.

## A ship

ship-cost = Cost: { $resources }
ship-figures = Attack { $attack } · shield { $shield } (+{ $regen } a round) · hull { $hull }
ship-weapons = Weapons: { $weapons }
ship-plain-weapon = of no type
ship-cargo = Cargo: { $cargo }
ship-stays = It cannot attack.
ship-rapid-fire-at = It has rapid fire at
ship-rapid-fire-from = These have rapid fire at it
ship-bounces-off = Its shots bounce off
ship-immune-to = Shots of these bounce off it
ship-nothing = None
ship-not-one = Name one ship or defence
ship-not-one-hint = For example `cruiser`. For a fight, use `/battle`.
ship-footnote = Without bonuses, from a clone's tables. ×5 means five shots on average.

## Details and the chart

battle-round = Round
battle-left = Left, by cost · rounds on average: { $rounds }
battle-figures-of = { $side }: figures with bonuses
battle-figures = { $unit }: attack { $attack }, shield { $shield } (+{ $regen } a round), hull { $hull }
battle-chart-alt = What is left of each fleet as the battle goes on, as a share of its cost. { $verdict }.
battle-chart-left = Fleet left, % of its cost
battle-chart-range = 5–95% of runs
battle-usually = on average, but { $low } to { $high } in most runs

## Mistakes in a fleet

fleet-example = List the units, as in `cruiser x500 / 2.5k light fighters`, or paste a spy report or a simulator link.
fleet-empty = This fleet is empty
fleet-nothing-seen = I find no ships or defence in this report
fleet-nothing-known = I know none of the units in this report
fleet-two = This looks like two fleets. Which one do you mean?
fleet-two-hint = Another report, side or round seems to begin at { $word }. Keep one, as it stood before the battle. If it is another player on this side, put `ally:` before it.
fleet-name-or-unit = Is { $word } a planet's name, or a part of the fleet?
fleet-name-or-unit-hint = If it is a name, remove it. If not, remove the coordinates or the colon.
fleet-uneven-table = This table does not have one count for each name
fleet-chosen = All the ships on this page, or only the chosen ones?
fleet-chosen-hint = Copy the page with nothing chosen, or list the ships that you send.
fleet-suffix = I cannot read the count { $word }
fleet-suffix-hint = Write it in digits, or with k, m, b or t. If the word is a name, take that entry out.
fleet-too-long-hint = Paste only the ships and the defence.
fleet-unknown-id = No unit has the id in { $word }
fleet-id-or-count = Is { $word } one number, or an id and its count?
fleet-id-hint = Write the id and then the count, as in `204 x500`.
fleet-too-many = That is too many: { $unit }
fleet-too-many-hint = A side may have { $most } of one type.
fleet-defence = Defence cannot attack
fleet-defence-hint = { $unit } stays on its planet. Remove it, or swap the two sides.
fleet-bonus = Is this a percentage or a level?
fleet-bonus-hint = For a bonus write `attack:120%`, and for research `weapons level 20`.
fleet-option = { $word } is no part of this fleet
fleet-option-hint = Give it as an option of the command. The planet's resources may also stand in the defender.
fleet-not-types = This takes only the names of types
fleet-not-types-hint = Write, say, `avatar, frigate`. To set how many there are, give `from`.
fleet-bad-bonus-hint = A bonus is from 0 to { $most } percent.
fleet-too-large = { $word } is too large
fleet-too-large-hint = A planet may have 10^15 of a resource, and a research may give 200,000%.
fleet-too-many-players = That is too many allies
fleet-too-many-players-hint = A side may have { $players } players, with { $groups } types of unit among them. Join those with equal bonuses.
fleet-satellites = Satellites cannot attack
fleet-satellites-hint = They stay at their planet. List the ships that you send.
allowed-seed = `seed` is a whole number from 0 up.

help-rules-title = How a battle works
help-rules =
    Rounds: at most { $rounds }. If both sides still stand, it is a draw and the survivors part.
    Rapid fire: a chance of another shot at the same target in the same round, at ×{ $damage } damage. Each ship has its own targets.
    Shields: { $least } to { $most } comes back each round, most on heavy ships, so rare weak hits do not get through.
    Debris: { $ships } of the destroyed ships' metal and crystal, and { $defence } of the defence.
help-summary = Is a raid worth it, and what to bring.
    `/battle` `/counter` `/defend` `/ship` `/hangar`
help = Who wins, and is it worth it?
    `/battle attacker:battleship x900 / 1.5k bombers defender:gauss x30`
    Or paste a spy report or a simulator link, with its resources and research.
    With an ally, in three waves:
    `/battle attacker:bs x9k ally: galleon x50 defender:gauss x900 waves:3`
    With your research, in levels:
    `/battle attacker:bs x900, weapons level 20, armour level 18 defender:gauss x300`
    What should I bring, or send of my own?
    `/counter defender:gauss x300, small dome`
    `/counter defender:gauss x30 from:bs x900, bomber x200`
    Save your ships and research once with /hangar.
    What holds against him?
    `/defend attacker:cruiser x500`
    `/ship name:cruiser`
    Every result is an estimate.

## Commands, options and buttons

button-how-many = How many do I need?
field-attacker = Attacker
field-defender = Defender
field-alternative = Another attacker
setting-bounce = Bounce share, in percent
button-fight-1 = Battle with 1
button-fight-2 = Battle with 2
button-fight-3 = Battle with 3
field-with = What you have already
field-from = Your hangar
field-without = Types to leave out
field-name = Ship or defence
setting-plunder = Plunder, in percent
setting-moon-debris = Debris for 1% of a moon
about-counter = The Xterium fleets that beat a planet and pay best (an estimate)
menu-counter = Counter this
about-defend = The cheapest Xterium defence that holds against a fleet (an estimate)
about-with = Your own fleet, to find the cheapest additions to it
about-without = Types to leave out, such as: avatar, frigate
about-from = Your ships, typed or as the fleet page. Your saved hangar unless you say; any for all ships
about-defend-with = The ships and defence that already stand, or a report of your planet
about-ship = An Xterium unit's figures, its rapid fire both ways, and what its shots bounce off
about-ship-name = A ship or a defence, such as: cruiser
about-waves = How many times the fleet attacks, each time with what is left, against the repaired defence
about-metal = The metal on the planet, if no report gives it
about-crystal = The crystal on the planet, if no report gives it
about-deuterium = The deuterium on the planet, if no report gives it
about-plunder = Xterium: the percentage of the resources that a winner may take. 50 unless set
about-moon-debris = Xterium: the debris that gives a moon 1%. A guess; a billion unless set
about-battle = Who wins an Xterium fight, and at what cost (an estimate)
about-attacker = The attacking fleet, such as: cruiser x500 / 2.5k light fighters / ally: galleon x9 attack:80
about-defender = Its ships and defence: a list, a pasted spy report or a simulator link
about-alternative = Another attacking fleet to compare, with the same bonuses
about-attacker-attack = The attacker's attack bonus, in percent
about-attacker-shield = The attacker's shield bonus, in percent
about-attacker-armour = The attacker's armour bonus, in percent
about-defender-attack = The defender's attack bonus, in percent
about-defender-shield = The defender's shield bonus, in percent
about-defender-armour = The defender's armour bonus, in percent
about-bounce = Xterium: shots below this percentage of a shield bounce. A guess; 1 unless set
about-how-many = Find the smallest multiple of the attacking fleet that wins 95% of runs
about-runs = How many times to fight it (3,000 unless you say)
about-seed = Another number throws other dice
about-hangar = Save your Xterium ships and research for /battle and /counter, or see them. It is private
about-hangar-ships = Your ships, typed or as the fleet page, or: none
about-hangar-research = Such as: weapons level 20, shield 18, armour 19. Or the page of research, or: none
hangar-title = Your hangar, which only you can see
hangar-empty = You have saved no hangar
hangar-ships = Ships: { $ships }
hangar-research = Research: { $research }
hangar-how = Save it with `/hangar ships: research:`, or empty either with `none`. `/counter` and Counter this then choose from your ships. `/battle` takes your research, and `attacker:hangar` sends them all. Those replies are private.
hangar-used = With what you saved in `/hangar`.
hangar-unchanged = Nothing was saved.
hangar-unread = I cannot read the entry { $entry }
hangar-no-research = I find no research here
hangar-no-research-hint = Write `weapons level 20, shield 18, armour 19` or `attack:110%`, or paste the game's page of research.
