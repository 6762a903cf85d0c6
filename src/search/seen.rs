//! The states that a beam has met, by fingerprint.

use nohash_hasher::IntSet;

pub enum Seen {
    All(IntSet<u64>),
    /// Buckets of half fingerprints, newest first. It never grows, and a lookup touches one cache
    /// line. A state is forgotten after about eight levels, when it hardly ever comes back.
    Recent(Vec<[u32; 4]>),
}

impl Seen {
    /// For about `width` new states at each level.
    pub fn recent(width: usize) -> Seen {
        Seen::Recent(vec![[0; 4]; 2 * width + 16])
    }

    /// Says whether the fingerprint is new.
    #[inline]
    pub fn insert(&mut self, fingerprint: u64) -> bool {
        match self {
            Seen::All(set) => set.insert(fingerprint),
            Seen::Recent(buckets) => {
                let place = (u64::from(fingerprint as u32) * buckets.len() as u64) >> 32;
                let (bucket, tag) = (&mut buckets[place as usize], (fingerprint >> 32) as u32 | 1);
                let [a, b, c, d] = *bucket;
                // No branch, so that the processor can wait for many buckets at once.
                *bucket = [tag, a, b, c];
                (a != tag) & (b != tag) & (c != tag) & (d != tag)
            }
        }
    }
}
