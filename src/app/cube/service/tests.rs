use super::*;
use crate::cube::networks::Ending;
use crate::cube::{parse_moves, quarter_turns};
use crate::search::Effort;

pub fn loaded() -> CubeService {
    let mut service = CubeService::default();
    let file = include_bytes!("../../../../static/models/flagship.safetensors");
    service.handle(Request::Load, file.into(), &mut Outbox::default());
    service
}

fn cube(scramble: &str) -> Cube {
    Cube::SOLVED.after(&parse_moves(scramble).unwrap())
}

fn task(cube: Cube, method: Method) -> Request {
    Request::Solve(Task { id: 5, cube: cube.stickers(), method, effort: Effort::Fast })
}

/// Every reply to some requests, on a clock at which a step takes 10 ms.
fn replies(service: &mut CubeService, requests: &[Request]) -> Vec<Reply> {
    let mut outbox = Outbox::default();
    requests.iter().for_each(|&request| service.handle(request, Vec::new(), &mut outbox));
    (0..).find(|&step| !service.step(f64::from(step) * 10.0, &mut outbox));
    outbox.0.into_iter().map(|(reply, _)| reply).collect()
}

fn reports(request: Request) -> Vec<Report> {
    let report =
        |reply| if let Reply::Report(report) = reply { report } else { panic!("{reply:?}") };
    replies(&mut loaded(), &[request]).into_iter().map(report).collect()
}

#[test]
fn a_search_reports_its_levels_and_ever_shorter_solutions() {
    let cube = cube("R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2");
    let reports = reports(task(cube, Method::Search));
    let (last, earlier) = reports.split_last().unwrap();
    assert_eq!((last.task, last.end), (5, Some(End::Complete)));
    assert!(!earlier.is_empty() && earlier.iter().all(|report| report.end.is_none()));
    assert!(cube.after(last.moves.as_ref().unwrap()).is_solved());
    assert!(
        reports.iter().flat_map(|report| &report.moves).map(|m| quarter_turns(m)).rev().is_sorted()
    );
    assert!(
        reports
            .windows(2)
            .all(|pair| (1.0..=REPORT_MILLIS).contains(&(pair[1].millis - pair[0].millis)))
    );
    let levels: Vec<_> =
        reports.iter().flat_map(|report| &report.levels).map(|at| (at.round, at.depth)).collect();
    assert!(levels.len() > 8 && levels.is_sorted_by(|a, b| a < b));
}

#[test]
fn a_greedy_solve_reports_once() {
    let [report] = &reports(task(cube("R U"), Method::Greedy))[..] else { panic!() };
    assert_eq!(report.end, Some(End::Greedy(Ending::Solved)));
    assert_eq!(report.moves, parse_moves("U' R'").ok());
}

#[test]
fn a_cancelled_task_is_silent_and_an_opinion_is_not() {
    let requests = [
        task(cube("R U"), Method::Search),
        Request::Cancel,
        Request::Consider(cube("R").stickers()),
    ];
    let [Reply::Prediction(prediction)] = &replies(&mut loaded(), &requests)[..] else { panic!() };
    assert!(prediction.turns[crate::cube::Turn::new(crate::cube::Face::R, false).index()] > 0.5);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let blank = Stickers::SOLVED.recoloured(|_| crate::cube::Face::U);
    let requests = [Request::Load, task(Cube::SOLVED, Method::Search), Request::Consider(blank)];
    let refusals = format!("{:?}", replies(&mut CubeService::default(), &requests));
    for cause in ["cannot be used", "No network", "impossible"] {
        assert!(refusals.contains(cause), "{refusals}");
    }
}
