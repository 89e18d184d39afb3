//! Letting threads at a value in the order of their tickets.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub(super) struct Turnstile<T> {
    /// The ticket whose turn it is, and the value.
    state: Mutex<(u64, T)>,
    changed: Condvar,
}

/// Dropping it lets the next ticket in.
pub(super) struct Turn<'a, T> {
    state: MutexGuard<'a, (u64, T)>,
    changed: &'a Condvar,
}

impl<T> Turnstile<T> {
    pub(super) fn new(value: T) -> Self {
        Self { state: Mutex::new((0, value)), changed: Condvar::new() }
    }

    /// Waits until every lower ticket, from 0, has had its turn.
    pub(super) fn enter(&self, ticket: u64) -> Turn<'_, T> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let state = self.changed.wait_while(state, |(current, _)| *current != ticket);
        Turn { state: state.unwrap_or_else(PoisonError::into_inner), changed: &self.changed }
    }

    pub(super) fn into_inner(self) -> T {
        self.state.into_inner().unwrap_or_else(PoisonError::into_inner).1
    }
}

impl<T> Turn<'_, T> {
    pub(super) fn value(&mut self) -> &mut T {
        &mut self.state.1
    }
}

impl<T> Drop for Turn<'_, T> {
    fn drop(&mut self) {
        self.state.0 += 1;
        self.changed.notify_all();
    }
}
