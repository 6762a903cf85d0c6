//! A stream that can say whether its writer has paused.

use std::io::{self, BufRead, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

/// How long a writer may take over the next line of the same puzzle.
const GRACE: Duration = Duration::from_millis(50);
const CHUNK_BYTES: usize = 64 << 10;

pub struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    /// One that came while `is_ready` waited.
    early: Option<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    /// Whether the grace has run out since the last chunk, so that it is given only once.
    has_paused: bool,
}

impl Pipe {
    /// The thread that reads is not joined: it may be waiting on its source when all is done.
    pub fn new(mut source: impl Read + Send + 'static) -> io::Result<Pipe> {
        let (send, chunks) = sync_channel(2);
        std::thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            loop {
                let chunk = match source.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    outcome => outcome.map(|length| buffer[..length].to_vec()),
                };
                let has_failed = chunk.is_err();
                if send.send(chunk).is_err() || has_failed {
                    return;
                }
            }
        })?;
        Ok(Pipe { chunks, early: None, chunk: Cursor::default(), has_paused: false })
    }

    fn is_used_up(&self) -> bool {
        self.chunk.position() >= self.chunk.get_ref().len() as u64
    }

    /// Whether more bytes, or the end, come within a moment.
    pub fn is_ready(&mut self) -> bool {
        if !self.is_used_up() || self.early.is_some() {
            return true;
        }
        let outcome =
            self.chunks.recv_timeout(if self.has_paused { Duration::ZERO } else { GRACE });
        self.has_paused = matches!(outcome, Err(RecvTimeoutError::Timeout));
        self.early = outcome.ok();
        !self.has_paused
    }
}

impl BufRead for Pipe {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.is_used_up() {
            let next = self.early.take().or_else(|| self.chunks.recv().ok());
            self.chunk = Cursor::new(next.transpose()?.unwrap_or_default());
            self.has_paused = false;
        }
        self.chunk.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.chunk.consume(amount);
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.chunk.read(buffer)
    }
}
