//! Helper programs that end with the test, and waiting on conditions.

use std::fs;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(60);

/// Asks again and again until `probe` has an answer.
#[track_caller]
pub fn until<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for: {what}");
        // Asking costs time too, so a long wait is asked about less often.
        thread::sleep((start.elapsed() / 3).clamp(Duration::from_millis(10), Duration::from_millis(100)));
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr()).expect("a free port").port()
}

/// A running program. Dropping it kills it and all that it started.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.stdin(Stdio::null()).stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|cause| {
            panic!("cannot start {command:?}: {cause}; `cargo xtask test` installs it")
        }))
    }

    /// The ids of its children, and theirs.
    pub fn descendants(&self) -> Vec<u32> {
        let parent_of = |id: u32| -> Option<u32> {
            fs::read_to_string(format!("/proc/{id}/stat"))
                .ok()?
                .rsplit_once(')')?
                .1
                .split_whitespace()
                .nth(1)?
                .parse()
                .ok()
        };
        let all = fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        all.filter(|&id| {
            std::iter::successors(parent_of(id), |&id| parent_of(id)).any(|id| id == self.0.id())
        })
        .collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Any of them may have ended already.
        let ids: Vec<String> = self.descendants().iter().map(u32::to_string).collect();
        let _ = Command::new("sh")
            .args(["-c", "kill -KILL \"$@\"", "sh"])
            .args(&ids)
            .stderr(Stdio::null())
            .status();
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
