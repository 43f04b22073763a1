## Words

mill-footnote = From the code of Ala Industrial 0.1.112 at its default settings; not checked in a running game.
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
cable-tin = Tin
cable-copper = Copper
cable-gold = Gold
cable-electrum = Electrum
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
mill-fix = The smallest fix
mill-better = For more power
mill-better-next = Then, for more power
mill-better-instead = Or instead, for more power
step-fit-wheel = Put a wheel in the slot.
step-clear = Break what stands { $place }.
step-drain = Take away the source { $place }.
step-drain-all = Take away every source in the nine cells, and keep still water out of them.
step-pour = Pour a bucket { $place }.
mill-then = Then { $cells } of 4 cells are wet: { $eu } EU/t.
mill-no-fix = No few changes start it. Drain it and build `{ $layout }`.
mill-bucket-assumes = The bucket needs open cells on both sides. Its effect is predicted for walls in front and behind, and no other water.
mill-example = A build that works
mill-example-how = Seen from the front, with the mill behind the middle cell. Keep the nine cells around it clear, and pour one bucket two above the hub.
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

wear-title = { $time } left · { $eu } EU
wear-hours = { $hours } h
wear-minutes = { $minutes } min
wear-rate = { $cells } of 4 cells wet: { $eu } EU/t
wear-days = In game days: { $days }
wear-creaks = It creaks already, being below { $threshold } points.
wear-will-creak = It starts to creak in { $time }, below { $threshold } points.
wear-repairs = Repairs left: { $count } of 4
wear-next = The next takes { $material ->
        [reinforced] a tempered iron plate
        [advanced] an electronic circuit
       *[plain] an iron plate
    }, { $cost } EU and { $time }. It gives { $maximum }/{ $maximum }, which is { $eu } EU.
wear-wait = Repair as late as you dare: doing it now throws away { $eu } EU, but a broken wheel is gone.
wear-undamaged = The bench refuses a wheel that has no damage.
wear-limit = The bench will not take it again.
wear-new = A new wheel gives { $eu } EU for: { $materials }.
wear-assumes = Times hold while the chunk is loaded and the server keeps 20 ticks a second. The creak came after 0.1.112.

## A farm

farm-title = { $eu } EU/t takes { $plain } plain, { $reinforced } reinforced or { $advanced } advanced mills
farm-converted = Read { $typed } EU { $period } as { $eu } EU/t, dividing by { $ticks } ticks.
period-tick = a tick
period-second = a second
period-minute = a minute
period-hour = an hour
period-day = a game day
farm-mills = Mills
farm-eu = EU/t
farm-width = Row width
farm-wheels = Wheels/day
farm-materials = To gather, first wheels included
farm-cables = Lines of cable, of any one kind
farm-instead = Or instead
farm-solar = Solar panels: { $panels }, with storage for the night and no rain
farm-fuel = Fuel generators: { $generators }, burning { $coal } coal a day
farm-assumes = With { $cells } of 4 cells wet and no repairs. A day is 20 minutes. Metals are ingots. The lines' own ingots and their losses are not counted.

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
durability-which = Two grades can have a maximum of { $word }
durability-which-hint = Say which: `wheel:{ $one }` or `wheel:{ $other }`.
durability-above = { $word } is more than the maximum
durability-broken = No wheel has { $word } points
durability-broken-hint = At zero it breaks and is gone, so it cannot be repaired either.
allowed-wheel = Choose one of: plain, reinforced, advanced. Only `/mill check` also takes `none`.
allowed-cells = Wet cells are 1 to 4. With none, a mill neither makes energy nor wears.
target-period = I don't know the unit { $word }
target-period-hint = Give EU a tick, second, minute, hour or game day: `32 EU/t`, `640 EU/s`, `EU/min`, `EU/h`, `EU/day`.
allowed-target = Give the EU a tick that you want, above 0 and up to { $most }.

## Help

help-summary =
    Why a water mill stands, how far apart to set them, and how long a wheel lasts.
    `/mill`
help =
    `/mill check layout:.f./f.f/.x.` why it stands
    `/mill spacing mills:0 64 0 n; 2 64 0 n`
    `/mill wear durability:212/800`
    `/mill farm eu:32`

## Commands, options and buttons

field-layout = Layout
field-mills = Mills
field-durability = Durability
field-eu = EU a tick
about-mill = Water mills of Ala Industrial
about-mill-check = Why a water mill has stopped, and the smallest fix
about-mill-spacing = Whether mills are in each other's way, and where there is room
about-mill-wear = How long a wheel has left, and whether to repair it
about-mill-farm = The mills, materials and cable for so many EU a tick
about-layout = Rows from the top, such as .f./f.f/.x. Leave it out to see the signs and a build that works
about-wheel = The wheel in the mill
about-mills = x y z facing for each, such as: 100 64 -20 n; 103 64 -20 n advanced
about-durability = As the wheel's tooltip shows it, such as 212/800. Leave it out for a new wheel
about-cells = How many of the four working cells have flowing water (4 unless you say)
about-eu = The EU a tick that you want
