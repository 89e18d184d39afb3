//! A progress bar that appears only on a terminal, and only once the work has proved long.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Screen;

const DELAY: Duration = Duration::from_millis(200);

/// It clears its line when dropped.
pub(crate) struct Progress {
    /// When to start drawing, if ever.
    due: Option<Instant>,
    /// With no known total there is a spinner in place of the bar.
    total: Option<u64>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub(crate) fn new(screen: Screen, total: Option<u64>) -> Self {
        let wanted = screen.err.is_terminal && screen.err.has_color;
        Self { due: wanted.then(|| Instant::now() + DELAY), total, bar: OnceLock::new() }
    }

    /// For work that prints as it goes. On a terminal its own lines show the progress.
    pub(crate) fn beside_output(screen: Screen, total: Option<u64>) -> Self {
        let mut progress = Self::new(screen, total);
        progress.due.take_if(|_| screen.out.is_terminal);
        progress
    }

    pub(crate) fn show(&self, done: u64, message: impl FnOnce() -> String) {
        if self.due.is_none_or(|due| Instant::now() < due) {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let template = if self.total.is_some() { "{bar:24.cyan} {percent:>3}% {msg}" } else { "{spinner} {msg}" };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::with_draw_target(self.total, ProgressDrawTarget::stderr_with_hz(15)).with_style(style)
        });
        bar.set_position(done);
        bar.set_message(message());
    }

    /// Takes the bar away while something else writes to the terminal.
    pub(crate) fn aside(&self, write: impl FnOnce()) {
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.get().inspect(|bar| bar.finish_and_clear());
    }
}
