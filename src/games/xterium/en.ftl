## A battle

choice-attacker = Attacker
choice-defender = Defender
battle-attacker-wins = The attacker wins { $chance } of runs
battle-defender-wins = The defender wins { $chance } of runs
battle-draw = A draw in { $chance } of runs
battle-close = Too close to call: the attacker wins { $chance }
battle-odds = Win { $wins } · draw { $draws } · loss { $losses }
battle-runs = { $runs } { $count ->
        [one] run
       *[other] runs
    } · rounds on average: { $rounds }
battle-flips = ⚠️ This hangs on the bounce share, which is a guess. If nothing bounces: { $verdict }.
battle-loses = { $side } loses { $share }
battle-bonus = Attack +{ $attack }% · shield +{ $shield }% · armour +{ $armour }%
battle-unit-lost = { $unit } ×{ $count }: { $lost } lost
battle-mostly = mostly { $amount }
battle-cost = In resources: { $cost }
battle-metal = { $amount } metal
battle-crystal = { $amount } crystal
battle-deuterium = { $amount } deuterium
battle-repair = That is before repair, which may bring back { $share } of the defence.
battle-debris = Debris: { $amount }
battle-recyclers = To collect it: { $recyclers }
battle-recyclers-either = To collect it: { $first } or { $second }
battle-moon = It may form a moon; the chance is unknown.
battle-profit = Attacker's profit: { $profit }, which is debris minus losses, without plunder.
battle-and-more = { $list } and { $count } more
battle-skipped = ⚠️ Left out, as I could not read them as units: { $entries }.
battle-title-skipped = { $title }, with { $count } { $count ->
        [one] entry
       *[other] entries
    } left out
battle-title-no-defence = { $title }, but the report does not show the defence
battle-no-defence = ⚠️ Only the ships were counted. The planet may have defence that the probes did not see.
battle-missiles = Missiles take no part in this battle, so I skipped them.
battle-satellites = Solar satellites cannot be sent, so I skipped them.
battle-pasted = Only ships and defence were read from what you pasted. Give research as bonuses, such as `defender_shield:120`.
battle-estimate = An estimate: the game's exact formulas and live tables are not public.
battle-bounce = Brackets hold the 5–95% range. Shots bounce below this share of a shield: { $share }.

## Why

why = Why
why-nothing = No shot bounced, and neither rapid fire nor healing shields mattered much.
why-bounce = { $side }: shots of { $shooters } bounce off { $targets }.
why-bounce-more = { $side }: some shots of { $shooters } bounce too.
why-rapid-fire = { $side }: rapid fire of { $shooter } at { $target } (×{ $value }) makes { $share } of the kills.
why-healed = { $side }: shields of { $units } heal faster than they are hit.

## How many

battle-enough = It takes { $multiple }× this fleet to win { $sure }% of runs
battle-never = No size of this fleet wins { $sure }% of runs
battle-unarmed = None of its ships has a weapon.
battle-immune = Every shot that it has bounces off { $units }. Bring heavier guns.
battle-outmatched = Even a trillion of its main type, which is the limit, is too few.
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
battle-row-profit = Profit

## Details and the chart

battle-round = Round
battle-left = Left after each round, by cost
battle-figures-of = { $side }: figures with bonuses
battle-figures = { $unit }: attack { $attack }, shield { $shield } (+{ $regen } a round), hull { $hull }
battle-chart-alt = What is left of each fleet after each round, as a share of its cost. { $verdict }.
battle-chart-left = Fleet left, % of its cost
battle-chart-range = 5–95% of runs
battle-chart-round = Round

## Mistakes in a fleet

fleet-example = List the units, as in `cruiser x500 / 2.5k light fighters`, or paste a spy report or a simulator link.
fleet-empty = This fleet is empty
fleet-nothing-seen = I find no ships or defence in this report
fleet-nothing-known = I know none of the units in this report
fleet-undefended = Nothing defends this planet
fleet-undefended-hint = The report shows no ships and no defence that fights. Unless that changes, any fleet arrives without a battle.
fleet-two = This looks like two fleets. Which one do you mean?
fleet-two-hint = Another report, side or round seems to begin at { $word }. Keep one, as it stood before the battle.
fleet-name-or-unit = Is { $word } a planet's name, or a part of the fleet?
fleet-name-or-unit-hint = If it is a name, remove it. If not, remove the coordinates.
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
fleet-bonus = A bonus is an option, not a part of the fleet
fleet-bonus-hint = Take it out, and give it as, say, `attacker_attack:120`.
allowed-seed = `seed` is a whole number from 0 up.

help-summary =
    Who wins a battle, and at what cost.
    `/battle`
help =
    `/battle attacker:cruiser x500 / 2.5k light fighters defender:gauss x300`
    Or paste a spy report or a simulator link. Bonuses are options. Every result is an estimate.

## Commands, options and buttons

button-how-many = How many do I need?
field-attacker = Attacker
field-defender = Defender
field-alternative = Another attacker
setting-bounce = Bounce share, in percent
about-battle = Who wins an Xterium fight, and at what cost (an estimate)
about-attacker = The attacking fleet, such as: cruiser x500 / 2.5k light fighters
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
