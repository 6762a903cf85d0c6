use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::*;

#[test]
fn an_endless_stream_comes_out_in_order_and_is_not_read_far_ahead() {
    static READ: AtomicUsize = AtomicUsize::new(0);
    let items = std::iter::repeat_with(|| READ.fetch_add(1, Ordering::Relaxed));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let unevenly = |item: usize| {
        thread::sleep(Duration::from_millis(if item.is_multiple_of(50) { 20 } else { 0 }));
        item
    };
    let results = in_order(items, pool, 3, unevenly).unwrap();
    assert!(results.map(Result::unwrap).take(200).eq(0..200));
    assert!(READ.load(Ordering::Relaxed) <= 201 + 3 * AHEAD_PER_LANE);
}
