//! The binary as a child process, whose output goes into the world's log.

use std::path::Path;
use std::process::{ExitStatus, Stdio};

use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::process::{Child, Command};

use crate::listener::Endpoint;
use crate::world::{Shared, TOKEN, change};

pub struct Bot(Child);

impl Bot {
    pub fn start(folder: &Path, endpoint: &Endpoint, world: &Shared) -> Self {
        std::fs::write(folder.join("authority.pem"), &endpoint.certificate).unwrap();
        // The level at which a token is likeliest to slip out.
        std::fs::write(folder.join("boardroom.toml"), "log_level = 'debug'").unwrap();
        let mut child = Command::new(env!("CARGO_BIN_EXE_boardroom"))
            .args(["--config", "boardroom.toml"])
            .current_dir(folder)
            .env_clear()
            .env("DISCORD_TOKEN", TOKEN)
            .env("DISCORD_API_URL", &endpoint.url)
            .env("DISCORD_API_CA", folder.join("authority.pem"))
            .env("BOARDROOM_DATABASE", folder.join("boardroom.sqlite"))
            // An HTTP client that overlooks DISCORD_API_URL then fails here, and does not reach the real Discord.
            .env("HTTPS_PROXY", &endpoint.url)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();

        change(world, |world| world.has_exited = false);
        let out = child.stdout.take().unwrap();
        let errors = child.stderr.take().unwrap();
        let world = world.clone();
        tokio::spawn(async move {
            tokio::join!(log(out, &world), log(errors, &world));
            change(&world, |world| world.has_exited = true);
        });
        Self(child)
    }

    pub fn kill(&mut self) {
        self.0.start_kill().unwrap();
    }

    /// Sends SIGTERM, for which the standard library has no call.
    pub async fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.0.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    pub async fn status(&mut self) -> ExitStatus {
        self.0.wait().await.unwrap()
    }
}

async fn log(output: impl AsyncRead + Unpin, world: &Shared) {
    let mut lines = BufReader::new(output).lines();
    while let Some(line) = lines.next_line().await.unwrap() {
        change(world, |world| world.log.push(line));
    }
}
