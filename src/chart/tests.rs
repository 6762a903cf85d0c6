use super::*;

fn axis(range: (f64, f64), scale: Scale) -> Axis {
    Axis { label: "", range, scale }
}

fn chart(name: &str, points: &[(f64, f64)]) -> Chart {
    let series = vec![Series { name: name.into(), points: points.into() }];
    Chart {
        title: name.into(),
        x: axis((0.0, 10.0), Scale::Whole),
        y: axis((0.0, 100.0), Scale::Whole),
        series,
    }
}

#[test]
fn ticks_are_round_and_inside_the_range() {
    let labels = |axis: Axis| axis.ticks(6).into_iter().map(|tick| tick.1).collect::<Vec<_>>();
    assert_eq!(labels(axis((0.0, 100.0), Scale::Whole)), ["0", "20", "40", "60", "80", "100"]);
    assert_eq!(labels(axis((1.0, 2.0), Scale::Whole)), ["1", "2"]);
    assert_eq!(labels(axis((8.0, 8.0), Scale::Whole)), ["8"]);
    assert_eq!(labels(axis((1.27, 1.61), Scale::Continuous)), ["1.3", "1.4", "1.5", "1.6"]);
    assert_eq!(labels(axis((0.01, 30.0), Scale::Logarithmic)), ["0.01", "0.1", "1", "10"]);
    assert_eq!(axis((1.0, 100.0), Scale::Logarithmic).share(10.0), 0.5);
}

#[test]
fn points_span_the_plot_and_those_that_are_not_numbers_are_left_out() {
    let points = [(0.0, 0.0), (2.0, f64::NAN), (5.0, 50.0), (10.0, 100.0)];
    let svg = chart("a", &points).to_inline((250.0, 100.0));
    assert!(svg.contains(r#"points="36.0,130.0 136.0,80.0 236.0,30.0""#), "{svg}");
}

#[test]
fn a_long_list_of_settings_is_shown_whole() {
    let svg = chart("quick, layers 192-96-96, rate 0.008, seed 12, 3 minutes", &[]).to_file();
    assert!(svg.contains(">quick, layers 192-96-96, rate 0.008,</text>"), "{svg}");
    assert!(svg.contains(">seed 12, 3 minutes</text>"), "{svg}");
}

#[test]
fn names_stay_text() {
    let svg = chart("\"><b>&\u{1B}", &[]).to_file();
    assert_eq!(svg.matches("&#34;&#62;&#60;b&#62;&#38;\u{FFFD}").count(), 3);
    assert!(!svg.contains("<b>"));
}
