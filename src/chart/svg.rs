//! Draws a chart. Colours are attributes, which any viewer shows; the page restyles the classes.

use super::{Chart, Scale, Series};

const COLOURS: [&str; 8] =
    ["#3450d8", "#c8500a", "#11803f", "#a335b5", "#0b7f96", "#8a6d00", "#c2255c", "#5b5f6a"];
/// Lines differ in more than colour.
const DASHES: [&str; 4] = ["none", "7 4", "2 4", "10 3 2 3"];
const LINE_HEIGHT: f64 = 20.0;
const WRAPPED_LINE_HEIGHT: f64 = 15.0;
/// A generous guess, since text cannot be measured here.
const CHARACTER_WIDTH: f64 = 7.2;
const LONGEST_NAME: usize = 38;
/// A series with more points than this is drawn as a bare line.
const MOST_DOTS: usize = 30;

/// The edges of the area inside the axes.
struct Plot {
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
}

impl Chart {
    /// A picture that stands alone, with its title and a white ground.
    pub fn to_file(&self) -> String {
        let heading = format!(
            r##"<rect width="100%" height="100%" fill="#fff"/><text x="14" y="26" font-size="15" font-weight="600">{}</text>"##,
            escaped(&self.title)
        );
        self.draw((720.0, 280.0), (14.0, 40.0), &heading) + "\n"
    }

    /// A picture for a page, `size` being its width and the height of its plot.
    pub fn to_inline(&self, size: (f64, f64)) -> String {
        self.draw(size, (0.0, 0.0), "")
    }

    fn draw(&self, size: (f64, f64), margin: (f64, f64), heading: &str) -> String {
        let ((width, plot_height), (side, above)) = (size, margin);
        let top = above + 30.0;
        let plot =
            Plot { left: side + 36.0, right: width - side - 14.0, top, bottom: top + plot_height };
        let (legend, height) = self.legend(side, width - side, plot.bottom + 42.0);
        let lines: String = (self.series.iter().enumerate())
            .map(|(index, series)| styled(index, &self.line(series, &plot)))
            .collect();
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img" aria-label="{}" viewBox="0 0 {width} {}" font-family="system-ui, sans-serif" font-size="12" fill="#1a1c22">{heading}{}{lines}{legend}</svg>"##,
            escaped(&self.title),
            height + side,
            self.axes(&plot, side),
        )
    }

    fn place(&self, plot: &Plot, (x, y): (f64, f64)) -> (f64, f64) {
        (
            plot.left + self.x.share(x) * (plot.right - plot.left),
            plot.bottom - self.y.share(y) * (plot.bottom - plot.top),
        )
    }

    fn axes(&self, plot: &Plot, side: f64) -> String {
        let Plot { left, right, top, bottom } = *plot;
        let text = |x: f64, y: f64, anchor: &str, text: &str| {
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#,
                escaped(text)
            )
        };
        let mut labels = text(side, top - 16.0, "start", self.y.label)
            + &text((left + right) / 2.0, bottom + 36.0, "middle", self.x.label);
        let mut grid = format!("M{left} {bottom}H{right}");
        for (value, label) in self.y.ticks(6) {
            let (_, y) = self.place(plot, (0.0, value));
            grid += &format!("M{left} {y:.1}H{right}");
            labels += &text(left - 8.0, y + 4.0, "end", &label);
        }
        for (value, label) in self.x.ticks(((right - left) / 28.0) as usize) {
            let (x, _) = self.place(plot, (value, 0.0));
            grid += &format!("M{x:.1} {bottom}v4");
            labels += &text(x, bottom + 18.0, "middle", &label);
        }
        format!(
            r##"<path class="grid" d="{grid}" stroke="#dfddd5"/><g class="axes" fill="#5b5f6a">{labels}</g>"##
        )
    }

    fn line(&self, series: &Series, plot: &Plot) -> String {
        let finite = series.points.iter().filter(|(x, y)| x.is_finite() && y.is_finite());
        let places: Vec<(f64, f64)> = finite.map(|&point| self.place(plot, point)).collect();
        let points: Vec<String> = places.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        let dot = |(x, y): &(f64, f64)| {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.5" stroke="none"/>"#)
        };
        let has_dots = self.x.scale != Scale::Continuous && places.len() <= MOST_DOTS;
        let dots: String = places.iter().filter(|_| has_dots).map(dot).collect();
        format!(r#"<polyline points="{}" fill="none"/>{dots}"#, points.join(" "))
    }

    /// The names, wrapped between `left` and `right`, and the height at which they end.
    fn legend(&self, left: f64, right: f64, top: f64) -> (String, f64) {
        let (mut legend, mut x, mut bottom) = (String::new(), f64::INFINITY, top);
        for (index, series) in self.series.iter().enumerate().filter(|(_, s)| !s.name.is_empty()) {
            let lines = wrapped(&series.name);
            let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            let width = 34.0 + CHARACTER_WIDTH * longest as f64;
            if x + width > right || lines.len() > 1 {
                (x, bottom) = (left, bottom + LINE_HEIGHT);
            }
            legend += &styled(index, &format!(r#"<path d="M{x:.1} {}h26"/>"#, bottom - 8.0));
            for (row, line) in lines.iter().enumerate() {
                bottom += if row == 0 { 0.0 } else { WRAPPED_LINE_HEIGHT };
                let (x, y) = (x + 32.0, bottom - 4.0);
                legend += &format!(r#"<text x="{x:.1}" y="{y}">{}</text>"#, escaped(line));
            }
            x = if lines.len() > 1 { f64::INFINITY } else { x + width + 14.0 };
        }
        (legend, bottom)
    }
}

fn styled(index: usize, marks: &str) -> String {
    let (shade, dashes) = (index % COLOURS.len(), DASHES[index % DASHES.len()]);
    let colour = COLOURS[shade];
    format!(
        r#"<g class="series series-{shade}" stroke="{colour}" fill="{colour}" stroke-width="2" stroke-linejoin="round" stroke-dasharray="{dashes}">{marks}</g>"#
    )
}

/// Breaks a long name after its commas, since any item of a list may be what tells two lines apart.
fn wrapped(name: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in name.split_inclusive(", ") {
        match lines.last_mut() {
            Some(line) if line.chars().chain(item.chars()).count() <= LONGEST_NAME => *line += item,
            _ => lines.push(item.into()),
        }
    }
    lines.iter().map(|line| shortened(line.trim_end())).collect()
}

/// Keeps the end, where a path has its file's name.
fn shortened(name: &str) -> String {
    match name.chars().count().saturating_sub(LONGEST_NAME) {
        0 => name.into(),
        over => "…".chars().chain(name.chars().skip(over + 1)).collect(),
    }
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' | '"' => format!("&#{};", c as u32),
        _ if c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}') => "\u{FFFD}".into(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
