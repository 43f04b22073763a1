## Words

mill-footnote = From the code of Ala Industrial 0.1.112 at its default settings; not checked in a running game.
mill-footnote-config = From the code of Ala Industrial 0.1.112 with the server's config (changed figures: { $count }); not checked in a running game.
status-no-wheel = No wheel
status-blocked = Blocked
status-interference = Wheel interference
status-no-water = No water
status-ok = Running
wheel-plain = Plain wheel
wheel-reinforced = Reinforced wheel
wheel-advanced = Advanced wheel
wheel-none = No wheel
short-plain = Plain
short-reinforced = Reinf.
short-advanced = Adv.
grade-plain = Plain
grade-reinforced = Reinforced
grade-advanced = Advanced
facing-north = north
facing-east = east
facing-south = south
facing-west = west
material-planks = Planks
material-sticks = Sticks
material-copper-ingots = Copper
material-iron-ingots = Iron
material-silver-ingots = Silver
material-nickel-ingots = Nickel
material-quartz = Quartz
material-emeralds = Emeralds
material-tin-ingots = Tin
material-gold-ingots = Gold
material-electrum-ingots = Electrum
material-diamond-dust = Diamond dust
material-rubber = Rubber
cable-tin = Tin
cable-copper = Copper
cable-gold = Gold
cable-electrum = Electrum
cable-insulated-electrum = Insulated electrum
cable-insulated-gold = Insulated gold
cable-insulated-copper = Insulated copper
cable-insulated-tin = Insulated tin
spot-above-left = above the top left corner
spot-above = two above the hub
spot-above-right = above the top right corner
spot-top-left = in the top left corner
spot-top = just above the hub
spot-top-right = in the top right corner
spot-left = left of the hub
spot-hub = in the hub
spot-right = right of the hub
spot-bottom-left = in the bottom left corner
spot-bottom = just below the hub
spot-bottom-right = in the bottom right corner

## Symptoms

symptom-hidden = The wheel is hidden
symptom-no-charge = It turns but nothing charges
symptom-creaks = It creaks
symptom-still = The wheel does not turn
symptom-low-output = It makes too little
symptom-broke = The wheel broke
symptom-noise = It is noisy
symptom-upgrades = Upgrades do nothing
symptom-stopped = It does not work
symptom-no-connection = The cable does not connect
symptom-cable-gone = The cable broke
symptom-repair = How to repair a wheel
symptom-night = At night or in the rain
gist-no-wheel = the slot is empty
gist-blocked = something stands in the wheel's nine cells
gist-interference = its wheel crosses another
gist-no-water = no water flows around the hub
gist-hidden = it has no room, or the slot is empty
gist-no-charge = the cable belongs on the back
gist-creaks = the wheel is nearly worn out
gist-still = no water flows around the hub
gist-low-output = some of the four cells are probably not wet
gist-broke = it needs a new one
gist-noise = a Mute Chip stops that
gist-upgrades = none changes output or wear
gist-stopped = the line under its slot says why
gist-no-connection = only the back of a mill takes one
gist-cable-gone = flowing water washes it away
gist-repair = at the Repair Bench, before it breaks
gist-night = a mill works just the same
cause-never-fitted = It was never given a wheel, which is crafted separately. Put one in the slot in the middle of the mill's screen.
cause-worn-out = The wheel wore out, broke with a sound and vanished. If the slot is empty, fit a new one.
cause-ground = The mill stands on the ground. Dig out the three cells below the hub, or raise the mill a block.
cause-block = A bank, a cable or another block is in the 3×3 around the hub. Check the corners too.
cause-plant = A flower, torch, kelp, lily pad or ice is there. These block too; grass and snow layers do not.
cause-too-close = Another mill is beside, above or below it. Leave two empty blocks between them.
cause-face-to-face = Another mill faces it, or stands round a corner. Their 3×3 squares must share no cell; `/mill spacing` finds a free spot.
cause-idle-neighbour = A stopped neighbour still has its wheel. Take that out: a mill without a wheel does not interfere.
cause-still-water = The wheel is in a river, a pond or a poured source. Still water does not count: raise the mill, and pour a bucket two above the hub.
cause-bucket-in-cell = One of them holds a source, or lies in a river. Such a cell gives nothing.
cause-wrong-cells = The water misses the four cells above, below and beside the hub. At the mill, in the hub or in a corner it does not count.
cause-dry-cells = Check the four cells above, below and beside the hub. Each with flowing water adds to the output.
cause-low-grade = That is all its wheel gives: { $plain } EU/t if plain, { $reinforced } if reinforced, { $advanced } if advanced.
cause-wrong-face = The cable touches a side, the top or the bottom. Move it to the back, opposite the wheel.
cause-back-to-back = Another mill or a block covers the back. Leave one block there for the cable.
cause-narrow-cable = The cable is full, or long and losing energy. A line carries { $tin } EU/t in tin, { $copper } in copper and { $gold } in gold.
cause-machines-first = Machines take it all: since 0.1.206 they are fed before storage. Disconnect them to check.
cause-nearly-worn-out = A creak means that the wheel will break soon. Read its durability, and `/mill wear` gives the time left. Repair it at the bench before then, or bring a spare.
cause-splash = A turning wheel splashes, which is heard about 12 blocks away. It stops when the wheel does.
cause-no-upgrade = A mill takes only the Mute Chip and the Statistics Chip. Its overclocker slot is locked.
cause-battery-face = The cable misses the front of the Battery Box. A box takes energy only there, and gives it only from its back.
cause-washed-away = Flowing water has washed a cable away, as it does every kind. Put a block behind the bucket, keep the line off the wet floor, and lay it again.
cause-damaged = Put the worn wheel in a powered Repair Bench with an iron plate. A reinforced one takes a tempered iron plate, and an advanced one an electronic circuit. `/mill wear` says whether that pays, and `/mill craft` shows the bench.
cause-unloaded = If it makes nothing while you are away, its chunk is not loaded.
why-label = { $line } Its label: “{ $status }”.
why-from-the-side = From the side: 🎡🏭🔌🔋 wheel, mill, cable, storage
why-spares = A broken wheel cannot be repaired, but a worn one can. A hopper can feed the mill up to five spares.
why-clear = All nine cells of the upright 3×3 in front of the mill must be clear; water may stand in them. Otherwise the wheel is hidden and makes nothing. It comes back at once when the block is gone.
why-water = Only flowing or falling water counts, and only in the four cells around the hub. The more of them are wet, the faster the wheel turns; with none it stands still.
why-wear = A wheel wears only while it turns, in step with its output. Without water or room it does not wear.
why-slots = A mill has one slot for the wheel and four for upgrades. Without a wheel it makes nothing and shows none.
why-gaps = When two wheels cross, both mills stop, as soon as the second has its wheel. Leave two empty blocks side by side or face to face, and one back to back.
why-screen = On the mill's screen, the bar on the left is its energy, and the wheel on the right is white when idle and blue when it runs. The line under the slot is never empty: it has the EU/t or the first problem, in the order No wheel, Blocked, Wheel interference, No water.
why-order = The order of the causes is our estimate. `/mill check` gives an exact answer for your cells.
why-several = { $word } could be several problems
why-several-hint = Ask about one: { $symptoms }.
why-unknown = I don't know the symptom { $word }
why-unknown-hint = Give the label under the mill's slot, or what it does: { $symptoms }.

## One mill

mill-status = { $status } · { $eu } EU/t
mill-output = { $eu } EU a day · { $cells } of 4 cells wet
mill-hidden = Hidden behind that: { $status }.
mill-settled = This is the wheel once the water has settled, assuming walls in front, behind and around.
mark-blocker = stops the wheel
mark-flower = a flower or torch, which stops the wheel
mark-dry = dry, so it gives nothing
mark-still = still water, which gives nothing
mark-flowing = flowing water
mark-source = a source
mark-block = a block
mark-grass = grass or snow, which does no harm
mark-hub = the hub, with the mill behind it
mill-fix = The smallest fix
mill-better = For more power
mill-better-next = Then, for more power
mill-better-instead = Or instead, for more power
step-fit-wheel = Put a wheel in the slot.
step-clear = Break what stands { $place }.
step-drain = Take away the source { $place }.
step-pour = Pour a bucket { $place }.
mill-then = Then { $cells } of 4 cells are wet: { $eu } EU/t.
mill-no-fix = No few changes start it. Drain it and build `{ $layout }`.
mill-dam-title = A dam, or a higher mill
mill-dam = Still water refills the wheel, so no small fix holds. Raise the mill until all nine cells are above the water. Or dam the water off on every side, and then empty the cells. One bucket two above the hub then wets all four.
mill-back = Energy leaves only through the back, where the socket is drawn. A mill stores { $buffer } EU and gives out at most { $most } EU/t.
mill-over-limit = ⚠️ Only { $most } EU/t can leave a mill. The rest is lost, and still wears the wheel.
mill-weather = A mill needs no fuel, tank or pump, and runs at night and in any weather.
mill-upgrades = The upgrade slots change neither output nor wear.
mill-bucket-assumes = The bucket needs open cells on both sides. Its effect is predicted for walls in front and behind, and no other water.
mill-example = A build that works
mill-example-how = Seen from the front, with the mill behind the middle cell. Keep the nine cells around it clear, and pour one bucket two above the hub. The cable goes on the mill's back.
mill-signs =
    Write rows from the top, with `/` between them: `.f./f.f/.f.`
    `.` air, `f` flowing water, `s` source, `x` block, `g` grass or snow, `p` flower or torch

## Where the mod's code and its guide differ

guide-flower = 📖 The guide says that flowers do no harm, but in the mod's code they block the wheel.
guide-beyond-four = 📖 The guide's maximum of 4 EU/t holds only for the plain wheel.
guide-sides = 📖 The guide promises 4 EU/t for water on both sides, but the top and bottom cells need it too.
guide-bucket = 📖 The guide calls a bucket inside the wheel wasted. Its own cell is, but its overflow counts.
guide-fall = 📖 The guide says that falling water never becomes a source, but between two sources it does.
guide-back-to-back = 📖 The guide allows mills back to back, but then no energy can leave. Leave one block for a cable.
guide-full-buffer = 📖 The guide ties wear to the energy delivered, but a turning wheel wears even with a full buffer.
guide-better-wheels = 📖 The guide's 4 EU/t and 320,000 EU a wheel hold only for the plain wheel.

## Several mills

spacing-title = Running: { $running } of { $count } · { $eu } EU/t
spacing-title-covered = { $title } · covered outputs: { $count }
spacing-mill = #{ $number }
spacing-blocked = in its wheel stands: { $mills }
spacing-interferes = its wheel crosses that of { $mills }
spacing-would-interfere = a wheel here would cross that of { $mills }
spacing-covered = { $mills } covers its output, so no energy leaves
spacing-cable = a cable at its back would block { $mills }
spacing-free = nearest free spot: `{ $spot }`
spacing-spots = Moving one mill of a pair is enough. The free spots keep each mill's facing and do not clash with each other.
spacing-assumes = Only the mills are counted, not other blocks. Each has 4 wet cells unless you say otherwise.

## Wear

wear-hours = { $hours } h
wear-minutes = { $minutes } min
wear-repair-later = Repair it when it creaks, in { $time }
wear-repair-now = Repair it now: it breaks in { $time }
wear-repair-before = Repair it just before it breaks, in { $time }
wear-replace = Replace it when it breaks, in { $time }
wear-left = { $time } left · { $eu } EU
wear-hurry = A broken wheel is gone, and cannot be repaired.
wear-poor-repair = A new wheel gives more energy for each ingot.
wear-method = A repair is advised if it gives as much energy for each ingot as a new wheel, after what the bench draws. Gems count as ingots, and wood as free.
wear-rate = { $cells } of 4 cells wet: { $eu } EU/t
wear-days = In game days: { $days }
wear-creaks = It creaks already, being below { $threshold } points.
wear-will-creak = It starts to creak in { $time }, below { $threshold } points.
wear-no-creak = With this config it breaks without creaking first.
wear-repairs = Repairs left: { $count } of { $most }
wear-repairs-unlimited = Repairs have no limit
wear-next = The next takes { $material ->
        [reinforced] a tempered iron plate
        [advanced] an electronic circuit
       *[plain] an iron plate
    }, { $cost } EU and { $time }. It gives { $maximum }/{ $maximum }, which is { $eu } EU.
wear-wait = Repair as late as you dare: doing it now throws away { $eu } EU, but a broken wheel is gone.
wear-undamaged = The bench refuses a wheel that has no damage.
wear-limit = The bench will not take it again.
wear-new = A new wheel gives { $eu } EU for: { $materials }.
wear-assumes = Times hold while the chunk is loaded and the server keeps 20 ticks a second.
creak-when = Since 0.1.215, a turning wheel creaks and throws splinters below { $percent }% of its current maximum or { $cap } points, whichever is less. The pause falls from about { $longest } s to { $shortest } s as it wears.
creak-off = The server's config turns the creak and the splinters off.
creak-mute = A Mute Chip in the upgrade slot stops the sounds. The splinters and the wear stay.
creak-quiet = A new or repaired wheel, an empty slot and a mill without water do not creak. The keys `wornComponentCue…` set the threshold and the pauses.

## A farm

farm-title = { $eu } EU/t takes { $plain } plain, { $reinforced } reinforced or { $advanced } advanced { $count ->
        [one] mill
       *[other] mills
    }
farm-converted = Read { $typed } EU { $period } as { $eu } EU/t, dividing by { $ticks } ticks.
period-tick = a tick
period-second = a second
period-minute = a minute
period-hour = an hour
period-day = a game day
farm-mills = Mills
farm-arrives = EU/t arriving
farm-eu = Made, EU/t
farm-buckets = Buckets
farm-cable = Cable
farm-lines = Lines
farm-blocks = Its blocks
farm-loss = Loss, EU/t
farm-spares = Spares/hour
farm-how = Stack the mills in towers, 3 blocks apart each way, with a clear block under the lowest. Put a block two above each top mill, and pour one bucket against its front. The cable runs up their backs and behind the lowest ones.
farm-water = ⚠️ Flowing water washes cable away. Leave those blocks in place, and keep the cable off the floor, where the water runs 7 blocks.
farm-apart = ⚠️ Lines that touch become one and carry no more than one. Lead each to its own storage.
farm-lossy = ⚠️ With plain wheels, { $percent }% of the energy is lost on the way.
farm-electrum = { $cable } would take { $mills } plain { $mills ->
        [one] mill
       *[other] mills
    } and { $blocks } blocks in { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
farm-near = This is for machines right behind a mill. If yours are farther, give `away`.
farm-insulated = A star marks insulated cable.
farm-site = The first mill stands at `{ $origin }`, facing { $facing }. Details has the others.
farm-shock = ⚠️ Live bare cable shocks anyone beside it. Hearts lost each time: up to { $hearts }. Insulated cable is safe.
farm-batteries = ⚠️ A Battery Box takes only { $most } EU/t, so all of this needs { $count }. The rest would go unused.
farm-choice = The cable is the one that needs the fewest mills, and then the fewest lines. Tin and copper count if eight lines could carry the target, and electrum only if you choose it with `cable`. The loss counts from the nearest mill.
farm-narrow = { $cable } carries only { $most } EU/t
farm-narrow-hint = One mill makes more than that here. Choose another cable, or leave `cable` out.
farm-fewer-cells = Counted with { $cells } of 4 cells wet, as you asked. These buckets wet all four.
farm-mill-spots = Mills, facing { $facing }: `{ $spots }`
farm-bucket-spots = Buckets: `{ $spots }`
farm-width = As one row
farm-wheels = Wheels/day
farm-materials = To gather, with the first wheels and the lines
farm-cables = Lines of cable, of any one kind
farm-instead = Or instead
farm-solar = Solar panels: { $panels }, with storage for the night and no rain
farm-fuel = Fuel generators: { $generators }, burning { $coal } coal a day
farm-assumes = Wheels are not repaired, and a hopper holds five spares. A day is 20 minutes. Metals are ingots. The water is predicted for a level floor with no other water near.
diagram-caption = Seen from the front, and below from above. Each line has its own storage.
diagram-size = { $wide } × { $high } blocks
diagram-some = { $drawn } of { $lines } lines
diagram-storage = storage
diagram-bucket = bucket
diagram-wheel = wheel
diagram-mill = mill
diagram-cable = cable, behind the mills

## Recipes

item-mill = Water Mill
item-wheel = Plain wheel
item-reinforced-wheel = Reinforced wheel
item-advanced-wheel = Advanced wheel
item-gear = Wooden gear
item-iron-gear = Iron gear
item-silver-gear = Silver gear
item-tin-cable = Tin cable
item-insulated-tin-cable = Insulated tin cable
item-copper-cable = Copper cable
item-insulated-copper-cable = Insulated copper cable
item-gold-cable = Gold cable
item-insulated-gold-cable = Insulated gold cable
item-electrum-cable = Electrum cable
item-insulated-electrum-cable = Insulated electrum cable
item-repair-bench = Repair bench
item-machine-casing = Machine casing
item-iron-plate = Iron plate
item-button = Wooden button
item-tempered-iron-plate = Tempered iron plate
item-electronic-circuit = Electronic circuit
craft-title = { $item }, from scratch: { $materials }
craft-mill = The mill needs a wheel, which is crafted separately. Three copper ingots make three cables. It is an ordinary solid block that any pickaxe breaks, and its cable goes on the back.
craft-upgrade = A worn wheel will do, and the result is new, so use the old one almost up first.
craft-bench = A forge hammer turns an iron ingot into a plate. The bench needs EU to repair.
craft-footnote = At a crafting table; metals are ingots. From the recipes of Ala Industrial 0.1.112; not checked in a running game.
craft-unknown-hint = Choose one of: { $items }.
craft-unknown = I have no grid for { $word }

## A server's config

config-saved = Config saved · changed figures: { $count }
config-same = Config saved · the mill's figures are the defaults
config-how = Every `/mill` answer here now goes by it. Old buttons keep their figures. To undo this, use `/settings reset setting:server_config`.
config-not-json = The file is not JSON, at line { $line }, column { $column }
config-no-keys = The file has none of the water mill's keys
config-where = Give `config/alaindustrial.json` from the Minecraft server's folder, with nothing before or after its braces.
config-quoted = The value of { $key } is in quotes
config-quoted-hint = With that, the mod loads nothing from the file. Remove the quotes there and on the server.
config-too-low = ⚠️ `{ $key }` is too low, so the mod does not use it, and neither do I.
config-misplaced = ⚠️ The mod ignores { $key } there, and so do I. It reads only `{ $place }`.
config-whole = It takes a whole number from { $least } to { $most }, without quotes.
config-number = It takes a number from { $least } to { $most }, without quotes.
config-flag = It takes `true` or `false`, without quotes.
config-no-output = { $wheel }: with this config it makes nothing
config-no-output-hint = The wet cells times `waterMillEuPerTick` times the wheel's `OutputMultiplier` round to 0.

## Mistakes

layout-sign = Row { $row }, column { $column }: I don't know the sign { $word }
layout-ragged = Row { $row } is { $length } wide, not { $expected }
layout-ragged-hint = All rows need the same width. Write `.` for air.
layout-size = This layout is { $width } wide and { $height } high
layout-size-hint = Both must be odd, from 3 to { $most }, with the hub in the middle, as in `.f./f.f/.f.`
layout-flow = Row { $row }, column { $column }: a build has no flowing water
layout-flow-hint = In a layout larger than 3×3, mark only the sources with `s`, and I work out the flow. Or give just the 3×3 that you see.
mills-form = Write `x y z facing` for each mill, with `;` between them: `100 64 -20 n; 103 64 -20 n advanced 3`. The facing is `n`, `e`, `s` or `w`. A wheel (`plain`, `reinforced`, `advanced`, `none`) and wet cells (0 to 4) may follow.
mills-none = There are no mills here
mills-too-many = That is more than { $most } mills
mills-fewer = Ask about a part at a time.
mills-coordinate = Mill { $mill } needs three whole coordinates within the world, at { $word }
mills-facing = Mill { $mill } needs a facing, at { $word }
mills-extra = Mill { $mill }: { $word } is neither its wheel nor its wet cells
mills-same-place = Mills { $first } and { $second } are in one place: { $word }
mills-same-place-hint = One block holds one mill. Remove or move one of them.
durability-form = { $word } is not a durability
durability-hint = Copy it from the wheel's tooltip: the points left, then the maximum, as in `212/800`.
durability-maximum = No such wheel has a maximum of { $word }
durability-config = If your server changed durability, a manager can upload its config with `/mill config`. In a terminal, give `--server-config FILE`.
durability-which = Two grades can have a maximum of { $word }
durability-which-hint = Say which: `wheel:{ $one }` or `wheel:{ $other }`.
durability-above = { $word } is more than the maximum
durability-broken = No wheel has { $word } points
durability-broken-hint = At zero it breaks and is gone, so it cannot be repaired either.
allowed-wheel = Choose one of: plain, reinforced, advanced. Only `/mill check` also takes `none`.
allowed-cells = Wet cells are 1 to 4. With none, a mill neither makes energy nor wears.
allowed-origin = Give three whole coordinates, as in `100 64 -20`, with a height from -63 to 288.
allowed-server-config = Give `default`, or the mod's keys with commas between them: `waterMillEuPerTick=2,globalEuRateMultiplier=1.5`. `/mill config` reads the whole file.
target-period = I don't know the unit { $word }
target-period-hint = Give EU a tick, second, minute, hour or game day: `32 EU/t`, `640 EU/s`, `EU/min`, `EU/h`, `EU/day`.
allowed-target = Give the EU a tick that you want, above 0 and up to { $most }.

## Help

help-summary =
    Why a water mill stands, how to build a farm, and how long a wheel lasts.
    `/mill`
help =
    `/mill why symptom:No water` from the label or what you see
    `/mill check layout:.f./f.f/.x.` from the cells around the wheel
    `/mill spacing mills:0 64 0 n; 2 64 0 n`
    `/mill wear durability:212/800`
    `/mill farm eu:32`
    `/mill craft item:mill`
    A manager can upload the server's alaindustrial.json with /mill config.

## Commands, options and buttons

field-layout = Layout
field-mills = Mills
field-durability = Durability
field-eu = EU a tick
field-symptom = What the mill shows or does
button-menu = Something else? Choose what you see
field-item = Item
setting-server-config = The water mill's config
choice-default = the mod's own
about-mill = Water mills of Ala Industrial
about-mill-why = What is wrong with a water mill, from its label or what it does
about-mill-craft = The crafting grids of the mill, its wheels, cables and the repair bench
about-mill-config = Answer with your Minecraft server's own figures (needs Manage Server)
about-mill-config-file = The Minecraft server's config/alaindustrial.json
about-mill-check = Why a water mill has stopped, and the smallest fix
about-mill-spacing = Whether mills are in each other's way, and where there is room
about-mill-wear = How long a wheel has left, and whether to repair it
about-mill-farm = A farm for so many EU a tick: mills, buckets, cable and spare wheels
about-layout = Rows from the top, such as .f./f.f/.x. Leave it out to see the signs and a build that works
about-wheel = The wheel in the mill
about-mills = x y z facing for each, such as: 100 64 -20 n; 103 64 -20 n advanced
about-durability = As the wheel's tooltip shows it, such as 212/800. Leave it out for a new wheel
about-cells = How many of the four working cells have flowing water (4 unless you say)
about-eu = The energy that has to arrive, such as 32, 2.5, 640 EU/s or 128 FE/t
about-symptom = The label on its screen, such as Blocked, or what it does, such as: it turns but nothing charges
about-item = What to craft (the mill unless you say)
about-away = Blocks of cable from the farm to your machines (0 unless you say)
about-cable = The cable of the lines (the one that needs the fewest mills, unless you say)
about-origin = x y z of the lowest mill on the left, seen from the front, such as: 100 64 -20
about-facing = Where the wheels point (south unless you say)
about-server-config = The water mill's changed keys, such as waterMillEuPerTick=2, or default
