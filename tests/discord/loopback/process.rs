use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};

use tempfile::TempDir;

use super::{Discord, TOKEN, eventually};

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
