use super::*;

#[test]
fn each_edge_pools_the_others_of_its_group() {
    let members: [&[u16]; 3] = [&[4, 0, 2], &[1], &[3, 5]];
    let mut groups = Groups::default();
    members.iter().for_each(|edges| groups.push(edges.iter().copied()));
    let sent: Vec<f32> = (0..6 * CHANNELS).map(|at| (at as f32).sin() * 19.0).collect();
    let mut pooled = sent.clone();
    Aggregator::default().forward(&groups, &mut pooled);
    for (at, pooled) in pooled.iter().enumerate() {
        let edge = (at / CHANNELS) as u16;
        let group = members.iter().find(|edges| edges.contains(&edge)).unwrap();
        let others = group.iter().filter(|&&other| other != edge);
        let sum: f32 =
            others.map(|&other| sent[usize::from(other) * CHANNELS + at % CHANNELS].exp()).sum();
        assert!((pooled - SCALE * (EPSILON + sum).ln()).abs() < 1e-5, "{at}");
    }
}
