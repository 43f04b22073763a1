use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use tempfile::TempDir;

use super::{Discord, TIMEOUT, TOKEN, eventually};

/// The real binary, in a folder of its own.
pub struct Bot {
    folder: TempDir,
    discord: Discord,
    process: Child,
}

impl Bot {
    pub fn start(discord: &Discord, config: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("config.toml"), config).unwrap();
        Self::start_in(discord, folder)
    }

    pub fn start_in(discord: &Discord, folder: TempDir) -> Self {
        let process = Self::spawn(discord, &folder);
        Self { folder, discord: discord.clone(), process }
    }

    fn spawn(discord: &Discord, folder: &TempDir) -> Child {
        let log =
            File::options().create(true).append(true).open(folder.path().join("log")).unwrap();
        let env =
            [("DISCORD_TOKEN", TOKEN), ("DISCORD_API_URL", &format!("http://{}", discord.address))];
        Self::program(folder)
            .envs(env)
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .unwrap()
    }

    fn program(folder: &TempDir) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_magnetite"));
        command.env_clear().current_dir(folder.path());
        command
    }

    /// Another `magnetite` in the same folder, with no token.
    pub fn terminal(&self) -> Command {
        Self::program(&self.folder)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    /// The status that `/healthz` or another path answers with.
    pub async fn status_of(&self, path: &str) -> u16 {
        eventually("the listener", || self.log().contains("/healthz")).await;
        let log = self.log();
        let address = log.split_once("serving http://").unwrap().1.split_once('/').unwrap().0;
        let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: bot\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer[9..12].parse().unwrap()
    }

    pub async fn until_health(&self, status: u16) {
        let wait = async {
            while self.status_of("/healthz").await != status {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        tokio::time::timeout(TIMEOUT, wait).await.expect("/healthz did not change");
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill -{name} {}", self.id()))
                .status()
                .unwrap()
                .success()
        );
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the bot to exit", || self.process.try_wait().unwrap().is_some()).await;
        self.process.wait().unwrap()
    }

    /// With no chance to clean up.
    pub fn kill(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
        self.discord.state().sockets.clear();
    }

    pub async fn restart(&mut self) {
        self.kill();
        self.process = Self::spawn(&self.discord, &self.folder);
        self.discord.online().await;
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}
