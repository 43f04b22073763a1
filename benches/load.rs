//! The real binary under load from the loopback Discord: `cargo bench --bench load`.
//!
//! Takes about three minutes, and Linux, whose `/proc` tells the memory.

#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../tests/discord/loopback/mod.rs"]
mod loopback;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use magnetite::internals::{Language, ModFile, ModName, SavedMod, ServerId, games, open_store};
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep};

use loopback::{Bot, Discord, Reply};

const SERVERS: u64 = 10_000;
/// The fewest that Discord allows for so many servers.
const SHARDS: u64 = 4;
const PLANS_A_SECOND: u64 = 20;
const SECONDS: u64 = 60;
const BURST: u64 = 500;
/// Upload speeds in kbit/s, each with 300 ms of latency and a burst of so many plans.
const SLOW_LINKS: [(u64, u64); 3] = [(256, 4), (256, 20), (1_000, 50)];
const DEADLINE: Duration = Duration::from_secs(3);
const BUSY: &str = "I'm busy just now";
const BUILDS: [&str; 4] = [
    "magnetite x3 / barracks",
    "3 lodes, rax, 5 swords, 2 archers",
    "магнетит х2 / казарми / лучник х5 / допомога казарми",
    "lodestone x4 / barracks / swordsman x15 / archer x10",
];

/// How many searches have been refused since this was last read.
static REFUSED_SEARCHES: AtomicU64 = AtomicU64::new(0);

fn refused_searches() -> u64 {
    REFUSED_SEARCHES.swap(0, Ordering::Relaxed)
}

fn server(number: u64) -> u64 {
    (number % SERVERS + 1) << 22
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (discord, bot) = start().await;
    println!("idle with {SERVERS} servers: {:.1} MB", megabytes(&bot, "VmRSS"));

    // Two, so that one is always waiting when the other ends.
    let searches = [(); 2].map(|()| tokio::spawn(search_for_ever(discord.clone())));
    let (mut replies, mut memory) = (JoinSet::new(), Vec::new());
    let mut pace = interval(Duration::from_secs(1) / PLANS_A_SECOND as u32);
    for number in 1..=PLANS_A_SECOND * SECONDS {
        pace.tick().await;
        replies.spawn(plan(&discord, number));
        if number % (PLANS_A_SECOND * 10) == 0 {
            memory.push(format!("{:.1}", megabytes(&bot, "VmRSS")));
        }
    }
    report("steady", replies.join_all().await);
    println!("  memory every 10 s: {} MB", memory.join(", "));
    assert_eq!(refused_searches(), 0, "a search was refused under a steady load");

    report("burst", JoinSet::from_iter((0..BURST).map(|it| plan(&discord, it))).join_all().await);
    println!("  peak memory: {:.1} MB", megabytes(&bot, "VmHWM"));

    // A search that queued during the burst belongs to the burst, and not to the slow links. Like
    // a plan, it may be told that the bot is busy.
    sleep(DEADLINE).await;
    println!("  searches told to wait: {}", refused_searches());
    for (kbit, plans) in SLOW_LINKS {
        discord.state().link = Some((kbit, Duration::from_millis(300)));
        let replies = JoinSet::from_iter((0..plans).map(|it| plan(&discord, it))).join_all().await;
        report(&format!("burst at {kbit} kbit/s"), replies);
    }
    assert_eq!(refused_searches(), 0, "a search was refused on a slow link");
    assert!(!searches.iter().any(|search| search.is_finished()), "a search failed");
    assert!(!bot.log().contains("WARN") && !bot.log().contains("ERROR"));
}

/// A bot whose every server has settings and a mod, and has introduced itself.
async fn start() -> (Discord, Bot) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("magnetite.db");
    let figures = moss();
    let saved = SavedMod::new(ModName::nearest("moss"), &figures);
    open_store(&path).unwrap().add_mod(ServerId(0), &saved, &figures).unwrap().unwrap();
    let mut file = rusqlite::Connection::open(&path).unwrap();
    let rows = file.transaction().unwrap();
    for number in 0..SERVERS {
        let (id, mana) = (server(number).cast_signed(), (number % 11 * 500).to_string());
        let settings = "INSERT INTO settings VALUES (?1, 'mana', ?2), (?1, 'balance', 'standard')";
        rows.execute(settings, (id, mana)).unwrap();
        rows.execute(
            "INSERT INTO mods SELECT ?1, name, digest, figures FROM mods WHERE server = 0",
            [id],
        )
        .unwrap();
    }
    rows.commit().unwrap();

    let discord = Discord::start().await;
    discord.state().shards = SHARDS;
    discord.state().servers = (0..SERVERS).map(server).collect();
    let bot = Bot::start_in(&discord, folder);
    for shard in 0..SHARDS {
        discord.until("the next shard", |state| state.identifies.len() as u64 > shard).await;
        for id in (0..SERVERS).map(server).filter(|id| (id >> 22) % SHARDS == shard) {
            discord.introduce(id);
        }
    }
    sleep(Duration::from_secs(10)).await;
    (discord, bot)
}

/// The figures of the tests' made-up mod.
fn moss() -> Vec<u8> {
    let entries = walkdir::WalkDir::new("tests/data/moss").into_iter().flatten();
    let mut files = entries.filter_map(|entry| {
        let (path, bytes) = (entry.path().display().to_string(), std::fs::read(entry.path()).ok()?);
        Some(ModFile { path, bytes, is_upload: false })
    });
    (games().mods().unwrap().import)(&mut files, Language::English).unwrap().figures
}

fn plan(discord: &Discord, number: u64) -> impl Future<Output = Reply> + use<> {
    let person = discord.member(number + 2).with(|person| person.server = Some(server(number * 7)));
    let text = person.plan(BUILDS[number as usize % BUILDS.len()]);
    async {
        let text = text.await;
        if text.is_private { text } else { text.with_files().await }
    }
}

/// Runs one search after another. Each is asked by another member, because one member may have only
/// a few charts waiting for a slow link.
async fn search_for_ever(discord: Discord) {
    for member in SERVERS.. {
        let person = discord.member(member).with(|person| person.server = Some(server(0)));
        let reply = person.slash("optimize", json!({ "goal": "knight x3", "sites": "8" })).await;
        if reply.is_private {
            assert_eq!(reply.title(), BUSY);
            REFUSED_SEARCHES.fetch_add(1, Ordering::Relaxed);
        }
    }
}

fn report(what: &str, mut replies: Vec<Reply>) {
    let count = |that: fn(&Reply) -> bool| replies.iter().filter(|reply| that(reply)).count();
    println!(
        "{what}: {} sent, {} answered with a chart, {} told to wait, {} missed the deadline",
        replies.len(),
        count(|reply| reply.files.contains_key("chart.png")),
        count(|reply| reply.title() == BUSY),
        count(|reply| reply.acknowledged_after > DEADLINE),
    );
    let slowest = replies.iter().map(|reply| reply.acknowledged_after).max().unwrap_or_default();
    println!("  text: slowest {slowest:.1?}");
    replies.sort_by_key(|reply| reply.answered_after);
    let [median, p99, slowest] = [50, 99, 100]
        .map(|percent| replies[(replies.len() * percent).div_ceil(100) - 1].answered_after);
    println!("  with its chart: median {median:.1?}, 99% within {p99:.1?}, slowest {slowest:.1?}");
}

fn megabytes(bot: &Bot, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.id())).unwrap();
    let kibibytes = status.split_once(field).unwrap().1.split_whitespace().nth(1).unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}
